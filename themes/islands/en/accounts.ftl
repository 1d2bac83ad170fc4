delete-lead = Your islands leave all rounds that are still going on, your names are erased from past ones, and all your posts and mail go. This cannot be undone.
