CREATE TABLE `reminders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`household_id` text NOT NULL,
	`document_id` text NOT NULL,
	`item_id` text NOT NULL,
	`date` text NOT NULL,
	`days_ahead` integer NOT NULL,
	`raised_at` text NOT NULL,
	`dismissed_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `reminders_once` ON `reminders` (`item_id`,`date`,`days_ahead`);--> statement-breakpoint
CREATE INDEX `reminders_open` ON `reminders` (`household_id`,`dismissed_at`);--> statement-breakpoint
CREATE INDEX `reminders_by_document` ON `reminders` (`document_id`);--> statement-breakpoint
CREATE TABLE `renewals` (
	`document_id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`owner_id` text NOT NULL,
	`last_day` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `renewals_by_day` ON `renewals` (`last_day`);