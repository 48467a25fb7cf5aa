ALTER TABLE `case_marks` ADD `may_be_open` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `case_marks_of_open` ON `case_marks` (`household_id`) WHERE may_be_open = 1;--> statement-breakpoint
CREATE INDEX `items_by_day` ON `items` (`household_id`,`date`);--> statement-breakpoint
CREATE INDEX `items_of_user` ON `items` (`owner_id`,`type`) WHERE document_id is null;