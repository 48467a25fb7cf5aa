CREATE TABLE `items` (
	`id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`owner_id` text NOT NULL,
	`type` text NOT NULL,
	`title` text NOT NULL,
	`details` text DEFAULT '' NOT NULL,
	`date` text,
	`time` text,
	`end_date` text,
	`end_time` text,
	`is_window` integer DEFAULT false NOT NULL,
	`min_minutes` integer,
	`max_minutes` integer,
	`importance` text,
	`energy_type` text,
	`note_id` text,
	`document_id` text,
	`deadline_key` text,
	`deadline` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`done_at` text,
	`deleted_at` text
);
--> statement-breakpoint
CREATE INDEX `items_by_date` ON `items` (`household_id`,`done_at`,`date`);--> statement-breakpoint
CREATE UNIQUE INDEX `items_by_deadline` ON `items` (`document_id`,`deadline_key`);--> statement-breakpoint
CREATE INDEX `items_deleted` ON `items` (`deleted_at`) WHERE deleted_at is not null;