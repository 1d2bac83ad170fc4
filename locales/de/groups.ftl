## Galaxies

planet-at = { $name } ({ $at })
field-friend = Freundescode
field-friend-hint = Von einem Freund, der schon dabei ist, um in seiner Galaxie zu starten. Sonst leer lassen.
galaxy-lead = Galaxienachbarn können einander nicht angreifen und sehen, was auf die anderen zukommt. Der Planet mit den meisten Stimmen hat das Kommando: Er benennt die Galaxie und betreut ihr Forum.
galaxy-commander = Kommandant
galaxy-vote = Wählen
galaxy-voted = Deine Stimme
galaxy-votes = { $count } { $count ->
    [1] Stimme
   *[other] Stimmen
}
galaxy-friends = Freunde mitbringen
galaxy-friends-lead = Wer über diesen Link oder mit dem Code { $code } beitritt, startet in deiner Galaxie.
galaxy-adrift = Dein Planet war so lange untätig, dass er in die Randzone versetzt wurde, wo er keine Galaxienachbarn hat.
galaxy-resettle = Zurück in eine Galaxie ziehen
group-profile-title = Name und Beschreibung
field-about = Beschreibung
field-about-hint = Das können alle lesen.
news-voted = Du hast für { $at } als Kommandanten gestimmt.
news-moved-out = Dein Planet war so lange untätig, dass er in die Randzone versetzt wurde, nach { $at }.
news-resettled = Dein Planet ist nach { $at } umgezogen.
refusal-bad-friend-code = Das ist nicht der Code eines Planeten in einer Galaxie dieser Runde.
refusal-no-friends-among-rivals = In dieser Runde teilen sich keine zwei Menschen eine Galaxie. Lass den Code weg.
refusal-party-full = Höchstens { $max } Freunde können gemeinsam starten, und diese Gruppe ist vollzählig.
refusal-galaxy-full = In dieser Galaxie ist kein Platz mehr. Lass den Code weg und gründe stattdessen eine Allianz.
refusal-group-name-taken = Eine andere Galaxie oder Allianz dieser Runde heißt zum Verwechseln ähnlich.

## The defence board

defence-lead = Hier steht jede Flotte, die auf dich, einen Galaxienachbarn oder einen Verbündeten zuhält. Hilfe, die du von hier schickst, startet so, dass sie mit dem Angriff ankommt.
defence-quiet = Niemand hat es auf dich oder deine Freunde abgesehen.
defence-helpers = Rechtzeitig ankommen können noch: { $helpers }.
defence-helper = { $name }, wenn vor Tick { $tick } geschickt
defence-helper-now = { $name }, wenn sofort geschickt
defence-nobody = Keiner deiner anderen Freunde kann für diesen Tick Hilfe schicken.
defence-send = { $ships } schicken
defence-choose = Schiffe wählen
defence-send-chosen = Schicken, mit Ankunft bei Tick { $tick }
defence-no-ships = Du hast keine Kampfschiffe daheim.
news-turned-peace = Flotte { $slot } ist bei { $at } umgekehrt, denn zwischen euch herrscht jetzt Frieden.

## Alliances

alliance-number = Allianz { $number }
alliance-lead = Bis zu { $max } Planeten können eine Allianz bilden. Verbündete sehen, was auf die anderen zukommt, können von überall rechtzeitig helfen und teilen ein Forum, ihre Scans und eine Kasse.
alliance-size = { $count } von { $max } Mitgliedern
alliance-join = Einer beitreten
alliance-apply = Bewerben
alliance-applied = Du hast dich bei { $alliance } beworben. Ein Offizier wird entscheiden.
alliance-withdraw = Zurückziehen
alliance-found = Eine eigene gründen
alliance-found-button = Gründen
alliance-applicants = Bewerbungen
alliance-admit = Aufnehmen
alliance-decline = Ablehnen
alliance-manage = Verwalten
alliance-expel = Ausschließen
alliance-quit = Allianz verlassen
field-alliance = Name der Allianz
rank-member = Mitglied
rank-officer = Offizier
rank-leader = Anführer
rank-member-make = Zum Mitglied machen
rank-officer-make = Zum Offizier machen
rank-leader-make = Führung übergeben
fund-lead = Offiziere zahlen aus der Kasse aus und bauen damit das Wunder. Eine Auszahlung zählt als Hilfe. Was in der Kasse liegt, kann nicht gestohlen werden und bringt niemandem Punkte.
fund-earmarked = Bots haben { $stocks } für das Wunder eingezahlt. Das kann nicht ausgezahlt werden.
fund-deposit = Einzahlen
fund-payout = Auszahlen
fund-in = Eingezahlt
fund-out = Erhalten
field-proposal = Botschaft
diplomacy-none = Ihr habt keinen Pakt und keinen Krieg.
diplomacy-leader = Der Anführer schließt Pakte und erklärt Kriege.
diplomacy-pact = Pakt anbieten
diplomacy-pact-about = Keine Seite kann die andere angreifen, bis { $ticks } Ticks nachdem eine ihn kündigt.
diplomacy-war = Krieg erklären
diplomacy-war-about = Er beginnt nach { $notice } { $notice ->
        [1] Tick
       *[other] Ticks
    } und dauert { $ticks }. Beide Seiten gewinnen aneinander { $percent } % der üblichen Erfahrung, und der Gegner darf eure Planeten angreifen, egal wie klein sie sind.
diplomacy-accept = Annehmen
diplomacy-drop = Angebot verwerfen
diplomacy-end = Pakt kündigen
stance-offer-made = Ihr habt einen Pakt angeboten
stance-offer-received = Sie haben einen Pakt angeboten
stance-pact = Pakt
stance-truce = Waffenruhe bis Tick { $until }
stance-war = Krieg von Tick { $from } bis Tick { $until }
field-landing = Ankunft bei Tick
field-landing-hint = Die Liste der Ziele zeigt, wann deine Flotte ankäme.
booking-lead = Buche ein Ziel für einen Tick, damit deine Verbündeten ein anderes wählen. Eine Buchung startet nichts.
booking-button = Buchen
booking-by = { $name }, bei { $when }
booking-for = Gebucht für Tick { $tick }
booking-free = Freigeben
booking-none = Kein Ziel ist gebucht.
field-scanned = Planet, etwa 1:2:3
archive-lead = Jeder Scan eines Mitglieds wird hier abgelegt.
archive-none = Es gibt keinen solchen Scan.

## The wonder

wonder-lead = Stehen alle { $stages } Stufen eures Wunders { $hold } Ticks lang, endet die Runde, und deine Allianz hat sie gewonnen.
wonder-cost = Jede Stufe dauert { $ticks } { $ticks ->
        [1] Tick
       *[other] Ticks
    } und kostet { $cost }. In der Kasse: { $fund }.
wonder-earliest = Wird jede Stufe sofort in Auftrag gegeben und keine zerbombt, gewinnt es bei Tick { $tick }. Die Runde endet bei Tick { $last }.
wonder-risk = Sein Standort hat keinerlei Schutz: keine Ruhezeit, keine Grenze für Verluste oder die Größe der Angreifer, keine Pakte und keinen Urlaub. Bomben, die { $levels } Gebäudestufen zerstören würden, zerstören eine Stufe des Wunders, und die Frist beginnt von vorn.
wonder-officers = Ein Offizier beginnt das Wunder auf seinem eigenen Planeten, und jeder Offizier kann die Stufen in Auftrag geben.
wonder-begin = Auf meinem Planeten beginnen
wonder-build = Nächste Stufe bauen
wonder-abandon = Wunder aufgeben
wonder-stages = Stufe { $count } von { $max }
wonder-work = Die nächste Stufe ist fertig bei { $when }.
wonder-wins = Wird es nicht bombardiert, gewinnt dieses Wunder die Runde bei { $when }.
results-victor = { $alliance } hat diese Runde mit einem Wunder gewonnen.

## Steps that cannot be undone

confirm-expel = { $name } ausschließen?
confirm-expel-loss = Der Planet verliert seine Buchungen, das Forum und die geteilten Scans und kann { $rejoin } Ticks lang keiner Allianz beitreten. Was er eingezahlt hat, bleibt in der Kasse.
confirm-expel-button = Ausschließen
confirm-hand-over = Die Führung an { $name } übergeben?
confirm-hand-over-loss = Du wirst Offizier. Die neue Führung kann dich ausschließen, und nur sie kann dir die Führung zurückgeben.
confirm-hand-over-button = Übergeben
confirm-quit = { $name } verlassen?
confirm-quit-loss = Du kannst { $rejoin } Ticks lang keiner Allianz beitreten und bleibst { $peace } Ticks lang mit ihren Mitgliedern und Partnern im Frieden. Was du eingezahlt hast, bleibt in der Kasse.
confirm-quit-button = Verlassen
confirm-dissolve = { $name } auflösen?
confirm-dissolve-loss = Du bist das letzte Mitglied. Pakte und Kriege enden, und die Kasse geht verloren: { $fund }. Du kannst { $rejoin } Ticks lang keiner Allianz beitreten.
confirm-dissolve-button = Auflösen
confirm-war = { $name } den Krieg erklären?
confirm-war-loss = Der Krieg beginnt bei Tick { $from }, dauert { $ticks } Ticks und lässt sich nicht absagen. Die Gegenseite darf dann eure Planeten angreifen, so klein sie auch sind.
confirm-war-button = Krieg erklären
confirm-end-pact = Den Pakt mit { $name } beenden?
confirm-end-pact-loss = Der Frieden hält noch { $peace } Ticks. Bis dahin kann keine Seite einen neuen Pakt anbieten.
confirm-end-pact-button = Pakt beenden
confirm-abandon = Das Wunder bei { $name } aufgeben?
confirm-abandon-loss = Alle Stufen gehen verloren, und nichts wird erstattet. Bisher flossen { $paid } in { $stages } { $stages ->
    [1] Stufe
   *[other] Stufen
}.
confirm-abandon-button = Aufgeben

## Rankings and profiles

experience = Erfahrung
league-none = Noch steht keine in der Rangliste.
league-counted = Eine Allianz hat die Punkte ihrer { $count } besten Mitglieder.
group-empty = Sie hat keine Planeten mehr.
plot-label = Von { $first } bei Tick { $from } auf { $last } bei Tick { $to }
chronicle-none = Hier wird einmal von Führungswechseln, Schlachten, Allianzen und Wundern berichtet.
dump-planet-listing = Planeten (.txt)
dump-galaxy-listing = Galaxien (.txt)
dump-alliance-listing = Allianzen (.txt)
dump-user-feed = Ereignisse (.txt)
chronicle-tools = Für deine eigenen Werkzeuge:

## What happens in alliances

alliance-event-founded = { $at } hat { $alliance } gegründet.
alliance-event-dissolved = { $alliance } gibt es nicht mehr: Das letzte Mitglied ist gegangen. Bewerbungen, Pakte und Kriege sind damit beendet.
alliance-event-applied = { $at } hat sich bei { $alliance } beworben.
alliance-event-withdrew = { $at } will { $alliance } nicht mehr beitreten.
alliance-event-declined = { $alliance } hat die Bewerbung von { $at } abgelehnt.
alliance-event-joined = { $at } ist { $alliance } beigetreten.
alliance-event-left = { $at } hat { $alliance } verlassen.
alliance-event-expelled = { $at } wurde aus { $alliance } ausgeschlossen.
alliance-event-frozen = Das Team hat { $at } von { $alliance } eingefroren. Der Planet zählt nicht, bis er weiterspielen darf, und ein Wunder auf ihm ruht.
alliance-event-thawed = { $at } von { $alliance } ist nicht mehr eingefroren.
alliance-event-appointed = { $at } ist jetzt { $rank } bei { $alliance }.
alliance-event-deposited = { $at } hat { $stocks } in die Kasse von { $alliance } eingezahlt.
alliance-event-paid-out = { $at } hat { $stocks } aus der Kasse von { $alliance } erhalten.
alliance-event-pact-offered = { $alliance } hat { $other } einen Pakt angeboten.
alliance-event-offer-dropped = Zwischen { $alliance } und { $other } wird es keinen Pakt geben.
alliance-event-pact-made = { $alliance } und { $other } haben einen Pakt geschlossen.
alliance-event-pact-ended = { $alliance } hat den Pakt mit { $other } gekündigt. Der Frieden hält bis Tick { $tick }.
alliance-event-war = { $alliance } hat { $other } den Krieg erklärt, ab Tick { $tick }.
alliance-event-booked = { $at } ist für Tick { $tick } gebucht.
alliance-event-unbooked = Die Buchung für Tick { $tick } ist wieder frei.
alliance-event-wonder-ordered = { $alliance } baut bis Tick { $tick } Stufe { $stage } eines Wunders auf { $at }.
alliance-event-wonder-grew = Das Wunder von { $alliance } auf { $at } hat Stufe { $stage } erreicht.
alliance-event-wonder-finished = Das Wunder von { $alliance } auf { $at } ist vollendet. Steht es bis Tick { $tick }, gewinnt es die Runde.
alliance-event-wonder-hit = Das Wunder von { $alliance } auf { $at } wurde auf Stufe { $stage } zurückgebombt.
alliance-event-wonder-abandoned = Das Wunder von { $alliance } auf { $at } wurde aufgegeben.
alliance-event-victory = Das Wunder von { $alliance } auf { $at } hat seine Frist überstanden. Die Allianz hat die Runde gewonnen.
alliance-event-by = { $event } Entschieden von { $by }.

## Why not

refusal-group-pact = Eure Allianzen haben einen Pakt.
refusal-group-at-peace = Ihr wart noch vor Kurzem Freunde oder Partner und habt bis Tick { $until } Frieden.
refusal-group-not-in-galaxy = Dieser Planet ist nicht in deiner Galaxie.
refusal-group-not-adrift = Dein Planet ist schon in einer Galaxie.
refusal-group-fleets-under-way = Du kannst umziehen, sobald keine Flotte mehr von oder zu deinem Planeten unterwegs ist.
refusal-group-too-late-to-help = Keines deiner Schiffe kommt rechtzeitig dort an.
refusal-group-too-slow-to-help = Das langsamste dieser Schiffe kann nicht vor Tick { $arrives } dort sein.
refusal-group-too-early-to-help = Hilfe, die bei diesem Tick ankommt, kannst du ab Tick { $from } schicken.
refusal-group-earmarked = Was Bots eingezahlt haben, ist allein für das Wunder und kann nicht ausgezahlt werden.
refusal-group-aid-capped = Dieser Planet kann im Moment nur noch Rohstoffe im Wert von { $left } erhalten.
refusal-group-no-such-alliance = Diese Allianz gibt es nicht.
refusal-group-not-in-alliance = Du bist in keiner Allianz.
refusal-group-already-in-alliance = Du bist schon in einer Allianz.
refusal-group-already-applied = Zieh zuerst deine andere Bewerbung zurück.
refusal-group-no-such-application = Diese Bewerbung ist nicht mehr offen.
refusal-group-no-such-member = Dieser Planet ist nicht in deiner Allianz.
refusal-group-rank-needed = { $value ->
    [leader] Das kann nur der Anführer der Allianz.
   *[officer] Das können nur die Offiziere der Allianz.
}
refusal-group-outranked = Dieses Mitglied steht im Rang nicht unter dir.
refusal-group-only-standing-in = Du vertrittst den Anführer nur und kannst weder Ränge vergeben noch das Wunder aufgeben.
refusal-group-alliance-full = Eine Allianz hat in dieser Runde höchstens { $max } Mitglieder.
refusal-group-too-many-applicants = Bei dieser Allianz warten schon { $max } Bewerbungen.
refusal-group-just-left = Du hast gerade eine Allianz verlassen oder eine Bewerbung zurückgezogen und kannst es ab Tick { $until } wieder versuchen.
refusal-group-just-withdrew = Deine Allianz hat gerade ein Angebot zurückgezogen und kann nach dem nächsten Tick ein neues machen.
refusal-group-applicant-under-attack = Die Flotte eines Mitglieds ist unterwegs, um diesen Planeten anzugreifen. Er kann beitreten, sobald sie angekommen oder zurückgerufen ist.
refusal-group-own-alliance = Das ist deine eigene Allianz.
refusal-group-treaty-in-the-way = Ein Angebot, ein Pakt, eine Waffenruhe oder ein Krieg mit dieser Allianz steht im Weg.
refusal-group-no-such-treaty = Zwischen euch gibt es weder Pakt noch Angebot.
refusal-group-too-many-pacts = Die Grenze liegt bei { $max }, für Pakte, Angebote und Waffenruhen zusammen.
refusal-group-too-many-wars = Die Grenze für Kriege, die ihr erklärt habt, liegt bei { $max }.
refusal-group-already-booked = Dieses Ziel ist für diesen Tick schon gebucht.
refusal-group-too-many-bookings = Du kannst { $max } Buchungen zugleich halten.
refusal-group-no-such-booking = Diese Buchung gibt es nicht mehr.
refusal-group-no-wonders = In dieser Runde gibt es keine Wunder.
refusal-group-wonder-not-open = Wunder können ab Tick { $from } begonnen werden.
refusal-group-too-few-members = Für ein Wunder braucht eine Allianz mindestens { $min } Mitglieder.
refusal-group-wonder-busy = Eine Stufe ist schon im Bau.
refusal-group-wonder-too-late = Zu spät: Das Wunder könnte nicht vor Tick { $wins_at } gewinnen, und die Runde endet bei Tick { $last_tick }.
refusal-group-wonder-complete = Das Wunder ist vollendet.
refusal-group-no-such-wonder = Deine Allianz hat kein Wunder.
refusal-group-hosts-wonder = Wer ein Wunder beherbergt, kann weder austreten noch Urlaub machen. Gib zuerst das Wunder auf.
refusal-group-host-frozen = Der Planet mit dem Wunder ist eingefroren, also ruht das Wunder. Ihr könnt warten oder es aufgeben.
