CREATE TABLE `citations` (
	`turn_id` text NOT NULL,
	`document_id` text NOT NULL,
	PRIMARY KEY(`turn_id`, `document_id`)
);
--> statement-breakpoint
CREATE INDEX `citations_by_document` ON `citations` (`document_id`);--> statement-breakpoint
CREATE TABLE `conversations` (
	`id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`user_id` text NOT NULL,
	`title` text NOT NULL,
	`document_ids` text NOT NULL,
	`suggestions` text,
	`updated_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `conversations_by_user` ON `conversations` (`household_id`,`user_id`,`updated_at`);--> statement-breakpoint
CREATE TABLE `source_details` (
	`document_id` text PRIMARY KEY NOT NULL,
	`type` text,
	`author` text,
	`publisher` text,
	`year` text,
	`url` text
);
--> statement-breakpoint
CREATE TABLE `turns` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`asked_at` text NOT NULL,
	`question` text NOT NULL,
	`language` text NOT NULL,
	`facts` integer NOT NULL,
	`cited_facts` integer NOT NULL,
	`had_suggestions` integer DEFAULT false NOT NULL,
	`citation_clicked` integer DEFAULT false NOT NULL,
	`suggestion_clicked` integer DEFAULT false NOT NULL,
	`reply` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `turns_id_unique` ON `turns` (`id`);--> statement-breakpoint
CREATE INDEX `turns_by_conversation` ON `turns` (`conversation_id`);