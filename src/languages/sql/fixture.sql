-- What customers owe.
CREATE TABLE IF NOT EXISTS shop."invoices" (
  id integer,
  note text DEFAULT 'it''s; CREATE TABLE quoted (',
  path text DEFAULT 'C:\'
);

create unique index concurrently invoices_id on shop.invoices (id);
CREATE INDEX ON shop.invoices (note);
INSERT INTO shop.invoices VALUES (1, 'it\'s');
/* CREATE VIEW hidden AS SELECT 1; */

CREATE OR REPLACE FUNCTION total(cart integer) RETURNS integer AS $body$
BEGIN
  CREATE TEMP TABLE scratch (id integer);
  RETURN 1;
END
$body$ LANGUAGE plpgsql;

DELIMITER $$
CREATE DEFINER=`root`@`localhost` PROCEDURE `pay`(cart INT)
BEGIN
  IF cart THEN
    SELECT 1;
  END IF;
END$$
DELIMITER ;

CREATE PROC [dbo].[Refund] AS
  SELECT 1;
  SELECT 2
GO

CREATE MATERIALIZED VIEW open_invoices AS
SELECT * FROM shop.invoices
