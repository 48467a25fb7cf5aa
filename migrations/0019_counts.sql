CREATE TABLE `document_totals` (
	`household_id` text PRIMARY KEY NOT NULL,
	`total` integer NOT NULL
);
--> statement-breakpoint
DROP INDEX `documents_listed`;--> statement-breakpoint
CREATE INDEX `documents_unusual` ON `documents` (`household_id`,`seq`,`deleted_at`,`is_replaced`,`visibility`,`owner_id`,`status`,`is_sample`) WHERE deleted_at is not null or is_replaced or visibility = 'private' or status <> 'READY' or is_sample;--> statement-breakpoint
CREATE INDEX `documents_tagged` ON `documents` (`household_id`,`deleted_at`,`is_replaced`,`tags`,`visibility`,`owner_id`) WHERE tags <> '[]';--> statement-breakpoint
CREATE INDEX `documents_by_parent` ON `documents` (`parent_id`) WHERE parent_id is not null;