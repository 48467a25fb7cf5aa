CREATE TABLE `calendars` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`uploaded_at` text NOT NULL,
	`expanded_on` text NOT NULL,
	`occurrence_count` integer NOT NULL,
	`skipped_count` integer NOT NULL,
	`skipped` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `calendars_by_name` ON `calendars` (`user_id`,`name`);--> statement-breakpoint
CREATE TABLE `calendar_occurrences` (
	`calendar_id` text NOT NULL,
	`title` text NOT NULL,
	`starts_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	`is_all_day` integer NOT NULL,
	`is_busy` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `occurrences_by_end` ON `calendar_occurrences` (`calendar_id`,`ends_at`);--> statement-breakpoint
CREATE TABLE `calendar_subscriptions` (
	`user_id` text PRIMARY KEY NOT NULL,
	`secret_hash` text NOT NULL,
	`language` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `calendar_subscriptions_secret_hash_unique` ON `calendar_subscriptions` (`secret_hash`);--> statement-breakpoint
CREATE TABLE `day_plans` (
	`user_id` text NOT NULL,
	`date` text NOT NULL,
	`revision` integer NOT NULL,
	`plan` text NOT NULL,
	PRIMARY KEY(`user_id`, `date`)
);
--> statement-breakpoint
CREATE TABLE `working_hours` (
	`user_id` text PRIMARY KEY NOT NULL,
	`hours` text NOT NULL
);
