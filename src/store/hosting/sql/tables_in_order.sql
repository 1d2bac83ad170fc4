-- A SQLite database's own tables, by the longest chain of references that leads from each.
WITH RECURSIVE chain (name, length) AS (
    SELECT name, 0 FROM sqlite_schema
    WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> $migrations
    UNION
    SELECT child.name, chain.length + 1
    FROM chain, sqlite_schema AS child, pragma_foreign_key_list(child.name) AS reference
    WHERE child.type = 'table' AND reference."table" = chain.name AND child.name <> chain.name
)
SELECT name FROM chain GROUP BY name ORDER BY MAX(length), name
