-- Terms arrive normalised, so the tokenizer only splits them at spaces. The text itself is in search_passages.
CREATE VIRTUAL TABLE `search_index` USING fts5(terms, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'");
