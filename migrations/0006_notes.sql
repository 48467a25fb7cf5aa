CREATE TABLE `notes` (
	`id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`owner_id` text NOT NULL,
	`request_key` text NOT NULL,
	`text` text NOT NULL,
	`status` text NOT NULL,
	`problem` text,
	`engine` text,
	`suggestions` text NOT NULL,
	`written_at` text NOT NULL,
	`discarded_at` text,
	`revision` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `notes_by_owner` ON `notes` (`owner_id`,`status`);--> statement-breakpoint
CREATE UNIQUE INDEX `notes_by_request` ON `notes` (`owner_id`,`request_key`);--> statement-breakpoint
CREATE INDEX `notes_discarded` ON `notes` (`discarded_at`);