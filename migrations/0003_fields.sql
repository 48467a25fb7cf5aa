CREATE TABLE `corrections` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`document_id` text NOT NULL,
	`household_id` text NOT NULL,
	`field` text NOT NULL,
	`kind` text NOT NULL,
	`issuer_key` text NOT NULL,
	`issuer` text,
	`recognized` text,
	`recognized_key` text NOT NULL,
	`corrected` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `corrections_once` ON `corrections` (`document_id`,`field`);--> statement-breakpoint
CREATE INDEX `corrections_by_issuer` ON `corrections` (`household_id`,`issuer_key`);--> statement-breakpoint
CREATE TABLE `issuer_marks` (
	`document_id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`issuer_key` text NOT NULL,
	`is_entered` integer NOT NULL,
	`iban` text
);
--> statement-breakpoint
CREATE INDEX `issuer_marks_by_name` ON `issuer_marks` (`household_id`,`issuer_key`,`is_entered`);--> statement-breakpoint
CREATE INDEX `issuer_marks_by_account` ON `issuer_marks` (`household_id`,`issuer_key`,`iban`);