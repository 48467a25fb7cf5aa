CREATE TABLE `holding_users` (
	`user_id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `filing_rules` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`household_id` text NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`conditions` text NOT NULL,
	`actions` text NOT NULL,
	`is_paused` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `filing_rules_id_unique` ON `filing_rules` (`id`);--> statement-breakpoint
CREATE INDEX `filing_rules_by_household` ON `filing_rules` (`household_id`);--> statement-breakpoint
ALTER TABLE `documents` ADD `hold` text;--> statement-breakpoint
CREATE INDEX `documents_held` ON `documents` (`hold`) WHERE hold is not null;--> statement-breakpoint
ALTER TABLE `history` ADD `rule` text;--> statement-breakpoint
ALTER TABLE `bulk_edits` ADD `rules_before` text DEFAULT '[]' NOT NULL;