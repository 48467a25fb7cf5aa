CREATE TABLE `shared_papers` (
	`share_id` text NOT NULL,
	`number` integer NOT NULL,
	`document_id` text NOT NULL,
	`is_private` integer NOT NULL,
	PRIMARY KEY(`share_id`, `number`)
);
--> statement-breakpoint
CREATE INDEX `shared_papers_by_document` ON `shared_papers` (`document_id`);--> statement-breakpoint
CREATE TABLE `shares` (
	`id` text PRIMARY KEY NOT NULL,
	`household_id` text NOT NULL,
	`user_id` text NOT NULL,
	`code_hash` text NOT NULL,
	`password_hash` text,
	`label` text,
	`expires_at` text NOT NULL,
	`last_opened_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `shares_code_hash_unique` ON `shares` (`code_hash`);--> statement-breakpoint
CREATE INDEX `shares_by_household` ON `shares` (`household_id`);