## Things

stock-ore = Erz
stock-crystal = Kristall
stock-supplies = Vorräte
stock-alloy = Legierung
amount-ore = { $count } Erz
amount-crystal = { $count } Kristall
amount-supplies = { $count } Vorräte
amount-alloy = { $count } Legierung
asteroids-ore = { $count } { $count ->
        [1] Erzasteroid
       *[other] Erzasteroiden
    }
asteroids-crystal = { $count } { $count ->
        [1] Kristallasteroid
       *[other] Kristallasteroiden
    }
asteroids-supplies = { $count } { $count ->
        [1] Vorratsasteroid
       *[other] Vorratsasteroiden
    }
turns-title = Züge
turns = { $count } { $count ->
        [1] Zug
       *[other] Züge
    }
score = Punkte
size = Asteroiden
rankings-size = Größe
rank = Rang
rank-none = Neu
bot = Bot
item-level = { $item } { $level }
item-count = { $level } × { $item }
level-of = Stufe { $level } von { $levels }

stat-ore_income = { $change } Erzertrag
stat-crystal_income = { $change } Kristallertrag
stat-supplies_income = { $change } Ertrag an Vorräten
stat-refining = { $change } gegossene Legierung
stat-ore_storage = { $change } Lager für Erz
stat-crystal_storage = { $change } Lager für Kristall
stat-supplies_storage = { $change } Lager für Vorräte
stat-alloy_storage = { $change } Lager für Legierung
stat-turn_rate = { $change } Züge pro Tick
stat-turn_cap = { $change } Zuglimit
stat-construction_speed = { $change } Bautempo
stat-research_speed = { $change } Forschungstempo
stat-prospecting = { $change } Schürfleistung
stat-overtime = { $change } Ertrag aus Überstunden
stat-expeditions = { $change } Expeditionsfunde
stat-shipyard_speed = { $change } Werfttempo
stat-energy_rate = { $change } Energie pro Tick
stat-energy_cap = { $change } Energiespeicher
stat-shield = { $change } Prozent Panzerung durch Schilde
stat-shield_drain = { $change } Energieverbrauch der Schilde
stat-jamming = { $change } Störstärke
stat-jammer_drain = { $change } Energieverbrauch der Störsender
stat-sensors = { $change } Sensoren

## The menu

tab-about = Zur Runde
tab-join = Beitreten
tab-overview = Übersicht
tab-prospect = Schürfen
tab-overtime = Überstunden
tab-expeditions = Expeditionen
tab-construction = Gebäude
tab-research = Forschung
tab-foundries = Gießereien
tab-news = Neues
tab-rankings = Rangliste
tab-build = Bau
tab-war = Krieg
tab-shipyard = Werft
tab-energy = Energie
tab-fleets = Flotten
tab-targets = Ziele
tab-scans = Scans
tab-covert = Agenten
tab-calculator = Rechner
tab-away = Abwesend
tab-map = Karte
tab-market = Markt
tab-aid = Hilfe
tab-friends = Freunde
tab-defence = Abwehr
tab-galaxy = Galaxie
tab-alliance = Allianz
tab-bookings = Buchungen
tab-archive = Scanarchiv
tab-fund = Kasse
tab-diplomacy = Diplomatie
tab-wonder = Wunder
tab-galaxies = Galaxien
tab-alliances = Allianzen
tab-chronicle = Chronik
tab-forum = Forum
tab-galaxy-board = Galaxieforum
tab-alliance-board = Allianzforum
tab-results = Ergebnis
tab-changes = Regeländerungen

## Joining

about-pace = Tempo
about-length = Länge
about-planets = Planeten
about-seed-hash = Hash des Seeds
about-seed = Seed
about-seed-hint = Aller Zufall einer Runde stammt aus einem Seed, der vor dem Start feststeht und am Ende gezeigt wird. Sein SHA-256-Hash beweist, dass er nicht geändert wurde.
join-button = Planeten gründen
field-planet = Name deines Planeten
field-ruler = Name seines Herrschers
field-ruler-hint = Andere Spieler sehen diese beiden Namen. Den Namen deines Kontos erfahren sie am Ende der Runde.
join-ruler-hint = { field-ruler-hint } Bleibt das Feld leer, heißt der Herrscher wie der Planet.
field-faction = Fraktion

## The overview

overview-ruler = Regiert von { $ruler } ({ $faction })
overview-protected = Als Neuling bist du geschützt bis { $when }.
overview-protected-to-the-end = Als Neuling bist du bis zum Ende der Runde geschützt.
overview-protected-turns = Als Neuling bist du noch { $turns } { $turns ->
        [1] Zug
       *[other] Züge
    } lang geschützt, längstens bis { $when }.
per-tick = { $change } pro Tick
of-cap = von { $cap }
store-full = Voll. Gib etwas aus oder bau mehr Lager.
store-fills = Voll bei { $when }.
store-empties = Leer bei { $when }.
store-starved = Leer: Die Gießereien nehmen alles.
store-desertion = Die Vorräte enden bei { $when }. Dann desertieren Schiffe. Erzeuge mehr Vorräte oder bestelle weniger Schiffe.
store-steady = Wird in dieser Runde weder voll noch leer.
store-on-vacation = Steht während deines Urlaubs still.
source-planet = Planet
source-asteroids = { $count } { $count ->
        [1] Asteroid
       *[other] Asteroiden
    } × { $each }
flow-output = Produktion
flow-unused = Nicht gegossen
flow-on-vacation = Ruht im Urlaub
flow-refined = In die Gießereien
flow-upkeep = Von Schiffen verzehrt
flow-lost = Kein Platz im Lager
flow-net = Nächster Tick
turns-full = Voll. Setze welche ein, sonst verfallen die neuen.
turns-still = Im Moment kommen keine Züge hinzu.
turns-next = Nächster Zug in { $wait }. Voll bis { $when }.
turns-next-only = Nächster Zug in { $wait }.

## Spending turns

field-turns = Züge einsetzen
prospect-lead = Asteroiden liefern für den Rest der Runde bei jedem Tick Rohstoffe. Jeder ist etwas schwerer zu finden als der vorige, und der Fortschritt zum nächsten bleibt erhalten.
prospect-next = Der nächste kostet { turns }.
prospect-all = Mit { $turns } { $turns ->
        [1] Zug
       *[other] Zügen
    } fändest du { $count }.
field-asteroid-kind = Suchen nach
prospect-any = Von allem etwas
prospect-any-detail = Immer die Sorte, von der du am wenigsten hast
prospect-kind-detail = Du hast { $count }. Jeder liefert { $each } pro Tick.

overtime-lead = Jeder Zug Überstunden bringt sofort { $percent } % dessen, was ein Tick von einem Rohstoff liefert. Das lohnt, wenn für einen Auftrag nur wenig fehlt, oder spät in der Runde.
field-overtime-kind = Arbeiten für
overtime-detail = { $gain } pro Zug. Im Lager ist Platz für den Ertrag von { $useful } { $useful ->
        [1] Zug
       *[other] Zügen
    }.
overtime-button = Überstunden machen

expeditions-lead = Schick ein Schiff über den Rand der Karten hinaus. Vielleicht kommt es mit Rohstoffen zurück, mit einem Asteroiden oder nur mit einer Geschichte. Die Funde wachsen mit der Produktion deines Planeten.
expeditions-button = Expedition für { turns } starten
expeditions-log = Logbuch

## Foundries

foundries-lead = Gießereien machen aus { $ore } Erz 1 Legierung. Drossle sie, um Erz für den Bau zu sparen.
foundries-none = Du hast noch keine Gießerei. Eingestellt sind { $percent } %.
foundries-idle = Sie sind auf { $percent } % eingestellt und stehen still.
foundries-working = Bei { $percent } % machen sie pro Tick aus { $ore } Erz { $alloy } Legierung.
foundries-starved = Bei { $percent } % wollen sie mehr Erz, als da ist: Sie nehmen alle { $ore } und machen { $alloy } Legierung.
foundries-blocked = Sie sind auf { $percent } % eingestellt, aber im Lager ist nur noch Platz für { $alloy } Legierung.
field-percent = Auslastung (%)
foundries-button = Einstellen

## Energy

energy-lead = Energie fließt ständig nach und bezahlt Sonden. Geht sie aus, schalten sich erst die Störsender und dann die Schilde ab, bis sie für den Rest reicht. Sie bleiben aus, bis du sie einschaltest.
energy-runs-out = Leer { $when }.
energy-fills = Voll { $when }.
energy-steady = Stabil.
energy-in = in { $wait }
energy-by = bis Tick { $tick }
energy-on = An
energy-off = Aus
energy-switch-on = Einschalten
energy-switch-off = Ausschalten
energy-shields = Solange sie an sind, haben alle Verteidiger { $strength } % mehr Panzerung. Sie verbrauchen { $drain } Energie pro Tick.
energy-jammers = Solange sie an sind, empfangen sie Sonden mit einer Störstärke von { $strength }. Sie verbrauchen { $drain } Energie pro Tick.
consumer-name = { $consumer ->
    [shields] Schilde
   *[jammers] Störsender
}
consumer-shields = Schilde
consumer-jammers = Störsender

## Construction and research

queue-title = Warteschlange: { $count } von { $length }
queue-lead = Aufträge laufen nacheinander, auch wenn du weg bist. Du kannst bestellen, was du dir noch nicht leisten kannst: Bezahlt wird bei Beginn. Ein Abbruch erstattet { $percent } % des Bezahlten, soweit deine Lager Platz haben. Die genannten Ticks gelten, solange kein Angriff, Handel oder weiterer Auftrag deine Rohstoffe ändert.
queue-empty = Nichts in Auftrag.
order-working = In Arbeit. Fertig bei { $when }.
order-waiting = Beginnt bei { $when }. Fertig bei Tick { $done }.
order-stalled = Beginnt bei deinem jetzigen Ertrag nicht mehr in dieser Runde.
order-held-up = Wartet hinter einem Auftrag, der nicht beginnt.
order-unfinished = Beginnt zu spät, um in dieser Runde fertig zu werden.
order-on-vacation = Während deines Urlaubs beginnt nichts.
order-paused = Ruht während deines Urlaubs. Es { $count ->
        [1] fehlt noch 1 Tick
       *[other] fehlen noch { $count } Ticks
    } Arbeit.
order-cost = Kostet { $cost }.
order-refund = Ein Abbruch erstattet { $refund }.
order-refund-cut = Ein Abbruch erstattet nur { $refund }, weil in deinen Lagern nicht mehr Platz ist.
order-cancel = Abbrechen
order-cancel-item = { $item } abbrechen
shelf-open = Verfügbar
shelf-later = Noch nicht
shelf-done = Fertig oder in Auftrag
shelf-closed = Für eine andere Wahl aufgegeben
offer-button = { $item } bestellen
offer-short = (zu wenig)
offer-rivals = Eine Entscheidung. Sie schließt aus: { $items }.

## News

news-none = Noch ist nichts passiert.
news-older = Ältere
news-newest = Neueste
news-founded = Dein Planet ist bei { $at } gegründet.
news-prospected = Du hast { $turns } { $turns ->
        [1] Zug
       *[other] Züge
    } lang geschürft{ $count ->
        [0] {" "}und bist dem nächsten Asteroiden näher.
       *[other] {"."} Gefunden: { $found }.
    }
news-overtime = { $turns } { $turns ->
        [1] Zug Überstunden brachte
       *[other] Züge Überstunden brachten
    } { $gained }.
news-expedition = { $story } Ausbeute der Expedition: { $haul }.
news-expedition-full = { news-expedition } Kein Platz war für { $left }.
news-foundries = Die Gießereien sind auf { $percent } % eingestellt.
news-queued = In Auftrag gegeben: { $item }.
news-started = Begonnen: { $item }, für { $paid }. Fertig bei Tick { $tick }.
news-completed = Fertig: { $item }.
news-cancelled = Der Auftrag „{ $item }“ ist abgebrochen. Du hast { $refund } zurückbekommen.
news-deserted = Die Vorräte waren alle. Desertiert: { $ships }.
news-switched-on = Die { consumer-name } sind an.
news-switched-off = Die { consumer-name } sind aus.
news-blackout = Die Energie ging aus, und die { consumer-name } haben sich abgeschaltet.
news-rules-changed = Der Admin hat die Regeln geändert.
news-set-aside = Dein Auftrag „{ $item }“ ließ sich nicht ausführen, der Admin weiß Bescheid. Du hast { $refund } zurückbekommen.

## Rankings

field-search = Planet, Herrscher oder Koordinaten
rankings-search = Suchen
rankings-caption = { $tick ->
        [0] Die Rangliste wird bei jedem Tick erstellt
       *[other] Nach Tick { $tick }
    }
rankings-planet = Planet
rankings-erased = Ein gelöschtes Konto
rankings-none = Noch wurde kein Planet gegründet.
rankings-no-match = Kein Planet und kein Herrscher hat ein Wort im Namen, das mit „{ $search }“ beginnt.
rankings-cut = Zu viele Namen beginnen so, um alle zu zeigen. Tippe mehr vom Namen.
rankings-own = Meinen Planeten finden

## The end, and changes on the way

results-read = Die Runde ist zu Ende. Zum Ergebnis.
results-own = Du hast Platz { $rank } von { $planets } erreicht, mit { $score } Punkten.
results-all = Der ganze Endstand
changes-read = Sieh, was anders ist
changes-none = Die Regeln dieser Runde haben sich nicht geändert.
changes-rule = Regel
changes-old = Vorher
changes-absent = nicht gesetzt
changes-new = Jetzt

tab-planet = Planet
tab-stores = Lager
join-without-friend = Du kannst trotzdem allein beitreten.
