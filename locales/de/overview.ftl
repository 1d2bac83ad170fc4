recap-title = Seit deinem letzten Besuch
recap-all = Alle Meldungen
recap-none = Alles war ruhig.

agenda-title = Bis zum nächsten
agenda-now = jetzt
agenda-full = { $stock }: Das Lager ist voll
agenda-empty = { $stock }: Das Lager ist leer
agenda-desertion = Die Vorräte gehen aus, und Schiffe desertieren
agenda-turns = Mehr Züge lassen sich nicht ansparen
agenda-blackout = Die Energie geht aus
agenda-done = Fertig: { $item }
agenda-last = Fertig: { $item }. Dann ist diese Warteschlange leer
agenda-attack = Ein Angriff trifft deinen Planeten
agenda-lands = Flotte { $slot } landet bei { $to }
agenda-home = Flotte { $slot } ist zu Hause
agenda-protection = Dein Schutz endet

stale = Die Runde ist weitergegangen, seit diese Seite geladen wurde.
stale-reload = Neu laden

afford-now = Das kannst du dir jetzt leisten.
afford-in = In { $wait } hast du genug.
afford-at = Beim jetzigen Einkommen reicht es ab: { $when }.
afford-starts = Gibst du es jetzt in Auftrag, beginnt es bei { $when }.
afford-never-starts = Mit deinen jetzigen Aufträgen, Erträgen und Lagern würde es in dieser Runde nicht mehr beginnen.
afford-never = Mit deinem jetzigen Einkommen oder Lager reicht es nicht.
afford-fund = In der Kasse fehlen noch { $missing }.
field-max = max. { $count }
field-any-max = max.
