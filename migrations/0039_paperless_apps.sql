CREATE TABLE `paperless_names` (
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`user_id`, `kind`, `name`)
);
--> statement-breakpoint
CREATE TABLE `paperless_tasks` (
	`user_id` text NOT NULL,
	`document_seq` integer NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`user_id`, `document_seq`)
);
