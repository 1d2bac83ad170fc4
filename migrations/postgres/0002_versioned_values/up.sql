-- Every packed value begins with the number of its format, less one. These two had none.
UPDATE standings SET ranking = unhex('00') || ranking;
UPDATE history SET samples = unhex('00') || samples;

-- The version of the rules that the round could not be brought up to.
ALTER TABLE rounds ADD COLUMN failed_upgrade BIGINT;
