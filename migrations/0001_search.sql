CREATE TABLE `search_passages` (
	`id` integer PRIMARY KEY NOT NULL,
	`page` integer NOT NULL,
	`start` integer NOT NULL,
	`section` text,
	`text` text NOT NULL,
	`terms` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `search_words` (
	`shelf` text NOT NULL,
	`piece` text NOT NULL,
	`word` text NOT NULL,
	PRIMARY KEY(`shelf`, `piece`, `word`)
) WITHOUT ROWID;
