recap-title = Seit deinem letzten Besuch
recap-all = Alle Meldungen
recap-none = Alles war ruhig.

agenda-title = Demnächst
agenda-now = jetzt
agenda-full = { $stock }: Das Lager ist voll
agenda-empty = { $stock }: Das Lager ist leer
agenda-desertion = Die Vorräte gehen aus, und Schiffe desertieren
agenda-turns = Mehr Züge lassen sich nicht ansparen
agenda-blackout = Die Energie geht aus
agenda-done = Fertig: { $item }
agenda-last = Fertig: { $item }. Dann ist diese Warteschlange leer
agenda-attack = Ein Angriff trifft einen Freund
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

overview-work = In Arbeit
overview-income = Alle Erträge
overview-orders = { $item }{ $count ->
        [0] {""}
       *[other] , dann noch { $count }
    }

## What there is to do

task-none = Nichts steht still, und nichts bedroht dich. Schau später wieder herein.
task-details = Einzelheiten
task-who = Wer ist das?
task-attack = Ein Angriff trifft dich bei { $when }
task-attacker = Von { $from }. In Sicht: { $ships }.
task-attack-wins = Nach jetzigem Stand siegt er.
task-attack-fails = Nach jetzigem Stand hält deine Verteidigung.
task-reinforce = Weitere { $ships } würden schlagen, was in Sicht ist, und wären rechtzeitig fertig. Sie kosten { $cost }.
task-reinforce-hard = Um ihn aufzuhalten, bräuchte es weitere { $ships }. Die kannst du nicht sofort beginnen und rechtzeitig fertigstellen.
task-shields = Schilde einschalten
task-friend = { $name } braucht Hilfe
task-help = Du kannst { $ships } rechtzeitig hinbringen, für { turns }.
task-help-button = Hilfe schicken
task-offer = Ein Angebot des Bots { $from }
task-pact = { $from } bietet einen Pakt an
task-applicant = { $from } möchte deiner Allianz beitreten
task-turns = { turns } übrig
task-turns-plan = { $use } für { turns }: { $outcome }.
task-turns-find = { $count ->
        [0] ein Stück näher am nächsten Asteroiden
        [1] 1 neuer Asteroid
       *[other] { $count } neue Asteroiden
    }
task-turns-luck = ein Fund und eine Geschichte
task-turns-guide = So bleiben die { $count } für deine ersten Schritte.
task-turns-launch = So bleiben { $count } für einen Start.
task-turns-again = Wie beim letzten Mal
task-turns-other = Anders einsetzen
task-turns-button = Einsetzen
task-expedition = Expedition, { turns }
field-use = Für
use-prospect = Schürfen
use-prospect_ore = Nach Erz schürfen
use-prospect_crystal = Nach Kristall schürfen
use-prospect_supplies = Nach Vorräten schürfen
use-overtime_ore = Überstunden bei Erz
use-overtime_crystal = Überstunden bei Kristall
use-overtime_supplies = Überstunden bei Vorräten
use-expedition = Eine Expedition
task-queues = Gib deinen Leuten Arbeit
task-queues-button = Auswahl bestellen
task-stalled = { $queue }: Ein Auftrag beginnt in dieser Runde nicht mehr und hält die Warteschlange auf.
task-shipyard = Deine Werft steht still
task-ship = { $item } (bis zu { $count })
task-fleet = Deine Schiffe liegen still
task-den = Sie würden ein Nest ausheben: { $den }. Verluste: { $lost }. Zurück wären sie bei { $when }.

task-attack-dodged = Nach jetzigem Stand siegt er, und deine Schiffe weichen aus.
task-surplus = Kein Platz mehr für { $stocks }
task-surplus-about = Was hereinkommt, geht verloren, bis du etwas davon tauschst oder ausgibst oder mehr Lager baust.

task-turns-loot = Mehr Asteroiden sind mehr Beute und können die kommende Schlacht gegen dich wenden.

task-attack-empty = Nach jetzigem Stand weichen deine Schiffe aus, und er erbeutet nichts.
