CREATE TABLE `credentials` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`account_id` text NOT NULL,
	`provider_id` text NOT NULL,
	`password` text,
	`access_token` text,
	`refresh_token` text,
	`id_token` text,
	`access_token_expires_at` integer,
	`refresh_token_expires_at` integer,
	`scope` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `credentials_by_user` ON `credentials` (`user_id`);--> statement-breakpoint
CREATE TABLE `households` (
	`id` text PRIMARY KEY NOT NULL,
	`time_zone` text DEFAULT 'Europe/Berlin' NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `installation` (
	`id` integer PRIMARY KEY NOT NULL,
	`owner_id` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `members` (
	`user_id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`role` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`token` text NOT NULL,
	`expires_at` integer NOT NULL,
	`ip_address` text,
	`user_agent` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_token_unique` ON `sessions` (`token`);--> statement-breakpoint
CREATE INDEX `sessions_by_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`email_verified` integer DEFAULT false NOT NULL,
	`image` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE TABLE `verifications` (
	`id` text PRIMARY KEY NOT NULL,
	`identifier` text NOT NULL,
	`value` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `documents` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`household_id` text NOT NULL,
	`owner_id` text NOT NULL,
	`visibility` text DEFAULT 'household' NOT NULL,
	`deleted_at` text,
	`is_replaced` integer DEFAULT false NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`created_at` text NOT NULL,
	`is_sample` integer DEFAULT false NOT NULL,
	`parent_id` text,
	`depth` integer DEFAULT 0 NOT NULL,
	`file_id` text,
	`filename` text NOT NULL,
	`sha256` text NOT NULL,
	`size` integer NOT NULL,
	`format` text,
	`has_images` integer DEFAULT false NOT NULL,
	`has_scans` integer DEFAULT false NOT NULL,
	`page_count` integer,
	`pages_read` integer DEFAULT 0 NOT NULL,
	`status` text NOT NULL,
	`error` text,
	`review_status` text DEFAULT 'OK' NOT NULL,
	`title` text NOT NULL,
	`is_title_entered` integer DEFAULT false NOT NULL,
	`type` text,
	`issuer` text,
	`date` text,
	`amount_cents` integer,
	`reference` text,
	`unsure_fields` text DEFAULT '[]' NOT NULL,
	`found` text DEFAULT '{}' NOT NULL,
	`entered` text DEFAULT '{}' NOT NULL,
	`warnings` text DEFAULT '[]' NOT NULL,
	`deadlines` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `documents_id_unique` ON `documents` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `documents_shared_once` ON `documents` (`household_id`,`sha256`) WHERE visibility = 'household';--> statement-breakpoint
CREATE UNIQUE INDEX `documents_private_once` ON `documents` (`owner_id`,`sha256`) WHERE visibility = 'private';--> statement-breakpoint
CREATE INDEX `documents_by_content` ON `documents` (`sha256`,`household_id`);--> statement-breakpoint
CREATE INDEX `documents_listed` ON `documents` (`household_id`,`deleted_at`,`is_replaced`,`seq`,`visibility`,`owner_id`,`status`,`is_sample`);--> statement-breakpoint
CREATE INDEX `documents_by_issuer` ON `documents` (`household_id`,`issuer`);--> statement-breakpoint
CREATE INDEX `documents_by_reference` ON `documents` (`household_id`,`reference`);--> statement-breakpoint
CREATE INDEX `documents_by_date` ON `documents` (`household_id`,`date`);--> statement-breakpoint
CREATE INDEX `documents_in_trash` ON `documents` (`deleted_at`) WHERE deleted_at is not null;--> statement-breakpoint
CREATE TABLE `files` (
	`id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`mime_type` text,
	`reader_version` integer,
	`sealed_password` text,
	`has_unlocked_copy` integer DEFAULT false NOT NULL,
	`stated` text
);
--> statement-breakpoint
CREATE TABLE `history` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`document_id` text NOT NULL,
	`at` text NOT NULL,
	`user_id` text,
	`field` text NOT NULL,
	`from_value` text,
	`to_value` text
);
--> statement-breakpoint
CREATE INDEX `history_by_document` ON `history` (`document_id`);--> statement-breakpoint
CREATE TABLE `links` (
	`document_id` text NOT NULL,
	`kind` text NOT NULL,
	`target_id` text NOT NULL,
	`position` integer NOT NULL,
	PRIMARY KEY(`document_id`, `kind`, `target_id`)
);
--> statement-breakpoint
CREATE INDEX `links_by_target` ON `links` (`target_id`);--> statement-breakpoint
CREATE TABLE `pages` (
	`file_id` text NOT NULL,
	`number` integer NOT NULL,
	`source` text NOT NULL,
	`condition` text NOT NULL,
	`width` real NOT NULL,
	`height` real NOT NULL,
	`view` text,
	`words_key` text,
	`text` text NOT NULL,
	PRIMARY KEY(`file_id`, `number`)
);
--> statement-breakpoint
CREATE TABLE `parts` (
	`document_id` text NOT NULL,
	`position` integer NOT NULL,
	`file_id` text NOT NULL,
	`first_page` integer NOT NULL,
	`last_page` integer,
	PRIMARY KEY(`document_id`, `position`)
);
--> statement-breakpoint
CREATE INDEX `parts_by_file` ON `parts` (`file_id`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`lane` text NOT NULL,
	`household_id` text NOT NULL,
	`user_id` text NOT NULL,
	`subject` text NOT NULL,
	`part` integer NOT NULL,
	`state` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`leased_at` integer,
	`next_try_at` integer,
	`last_error` text
);
--> statement-breakpoint
CREATE INDEX `jobs_by_turn` ON `jobs` (`state`,`lane`,`part`);--> statement-breakpoint
CREATE INDEX `jobs_by_subject` ON `jobs` (`subject`);--> statement-breakpoint
CREATE TABLE `model_settings` (
	`household_id` text PRIMARY KEY NOT NULL,
	`provider` text NOT NULL,
	`base_url` text NOT NULL,
	`model` text NOT NULL,
	`sealed_key` text,
	`context_tokens` integer
);
--> statement-breakpoint
CREATE TABLE `questions` (
	`id` text PRIMARY KEY NOT NULL,
	`document_id` text NOT NULL,
	`household_id` text NOT NULL,
	`type` text NOT NULL,
	`reason` text NOT NULL,
	`priority` integer NOT NULL,
	`fields` text NOT NULL,
	`candidates` text NOT NULL,
	`wording` text,
	`queued_at` integer NOT NULL,
	`created_at` text NOT NULL,
	`answered_at` text
);
--> statement-breakpoint
CREATE INDEX `questions_by_document` ON `questions` (`document_id`);--> statement-breakpoint
CREATE INDEX `questions_by_household` ON `questions` (`household_id`,`answered_at`,`document_id`);