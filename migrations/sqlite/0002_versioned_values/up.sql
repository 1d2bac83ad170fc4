-- Every packed value begins with the number of its format, less one. These two had none.
UPDATE standings SET ranking = unhex('00' || hex(ranking));
UPDATE history SET samples = unhex('00' || hex(samples));

-- The version of the rules that the round could not be brought up to.
ALTER TABLE rounds ADD COLUMN failed_upgrade INTEGER;
