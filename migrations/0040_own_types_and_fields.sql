CREATE TABLE `own_types` (
	`household_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`behaves_like` text,
	PRIMARY KEY(`household_id`, `key`)
);
--> statement-breakpoint
CREATE TABLE `own_fields` (
	`household_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`choices` text NOT NULL,
	PRIMARY KEY(`household_id`, `key`)
);
--> statement-breakpoint
ALTER TABLE `documents` ADD `own_type` text;--> statement-breakpoint
ALTER TABLE `documents` ADD `person` text;--> statement-breakpoint
CREATE INDEX `documents_by_own_type` ON `documents` (`household_id`,`own_type`) WHERE own_type is not null;--> statement-breakpoint
CREATE INDEX `documents_by_person` ON `documents` (`household_id`,`person`,`deleted_at`,`is_replaced`,`visibility`,`owner_id`) WHERE person is not null;--> statement-breakpoint
CREATE INDEX `documents_with_own_values` ON `documents` (`household_id`) WHERE own_values <> '[]';--> statement-breakpoint
UPDATE `documents` SET `person` = coalesce(`entered` -> 'recipient', `found` -> 'recipient') ->> 'value';
