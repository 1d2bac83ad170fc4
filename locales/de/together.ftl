## Galaxies

planet-at = { $name } ({ $at })
field-friend = Freundescode
field-friend-hint = Von der Galaxie-Seite eines Freundes, um in seiner Galaxie zu starten. Sonst leer lassen.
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
banner-title = Name und Beschreibung
field-about = Beschreibung
field-about-hint = Das können alle lesen.
news-voted = Du hast für { $at } als Kommandanten gestimmt.
news-moved-out = Dein Planet war so lange untätig, dass er in die Randzone versetzt wurde, nach { $at }.
news-resettled = Dein Planet ist nach { $at } umgezogen.
refusal-friend-code = Das ist nicht der Code eines Planeten in einer Galaxie dieser Runde.
refusal-friend-rivals = In dieser Runde teilen sich keine zwei Menschen eine Galaxie. Lass den Code weg.
refusal-party-full = Höchstens { $most } Freunde können gemeinsam starten, und diese Gruppe ist vollzählig.
refusal-galaxy-full = In dieser Galaxie ist kein Platz mehr. Lass den Code weg und gründe stattdessen eine Allianz.
refusal-circle-name-taken = Eine andere Galaxie oder Allianz dieser Runde heißt zum Verwechseln ähnlich.

## The defence board

defence-lead = Hier steht jede Flotte, die auf dich, einen Galaxienachbarn oder einen Verbündeten zuhält. Hilfe, die du von hier schickst, startet so, dass sie mit dem Angriff ankommt.
defence-quiet = Niemand hat es auf dich oder deine Freunde abgesehen.
defence-helpers = Rechtzeitig ankommen können noch: { $helpers }.
defence-helper = { $name } bei Start bis Tick { $tick }
defence-nobody = Keiner deiner anderen Freunde kann für diesen Tick Hilfe schicken.
defence-send = { $ships } schicken
defence-choose = Schiffe wählen
defence-no-ships = Du hast keine Kampfschiffe daheim.
news-turned-peace = Flotte { $slot } ist bei { $at } umgekehrt, denn zwischen euch herrscht jetzt Frieden.

## Alliances

alliance-number = Allianz { $number }
alliance-lead = Bis zu { $most } Planeten können eine Allianz bilden. Verbündete sehen, was auf die anderen zukommt, können von überall rechtzeitig helfen und teilen ein Forum, ihre Scans und eine Kasse.
alliance-size = { $count } von { $most } Mitgliedern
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
alliance-quit-lead = Mit ihren Mitgliedern und Partnern hast du noch eine Weile Frieden, und du kannst nicht sofort einer anderen beitreten.
alliance-quit-last = Du bist ihr letztes Mitglied. Sie wird aufgelöst, und ihre Kasse geht verloren.
alliance-quit-button = Verlassen
field-alliance = Name der Allianz
rank-member = Mitglied
rank-officer = Offizier
rank-leader = Anführer
rank-member-make = Zum Mitglied machen
rank-officer-make = Zum Offizier machen
rank-leader-make = Führung übergeben
fund-lead = Offiziere zahlen aus der Kasse aus und bauen damit das Wunder. Eine Auszahlung zählt als Hilfe. Was in der Kasse liegt, kann nicht gestohlen werden und bringt niemandem Punkte.
fund-deposit = Einzahlen
fund-payout = Auszahlen
fund-in = Eingezahlt
fund-out = Erhalten
field-deed = Botschaft
diplomacy-none = Ihr habt keinen Pakt und keinen Krieg.
diplomacy-leader = Der Anführer schließt Pakte und erklärt Kriege.
diplomacy-pact = Pakt anbieten
diplomacy-pact-about = Keine Seite kann die andere angreifen, bis { $ticks } Ticks nachdem eine ihn kündigt.
diplomacy-war = Krieg erklären
diplomacy-war-about = Er beginnt nach { $notice } Ticks und dauert { $ticks }. Beide Seiten gewinnen aneinander { $percent } % der üblichen Erfahrung, und der Gegner darf eure Planeten angreifen, egal wie klein sie sind.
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
wonder-cost = Jede Stufe dauert { $ticks } Ticks und kostet { $cost }. In der Kasse: { $fund }.
wonder-risk = Sein Standort hat keinerlei Schutz: keine Ruhezeit, keine Grenze für Verluste oder die Größe der Angreifer, keine Pakte und keinen Urlaub. Bomben, die { $levels } Gebäudestufen zerstören würden, zerstören eine Stufe des Wunders, und die Frist beginnt von vorn.
wonder-officers = Ein Offizier beginnt das Wunder auf seinem eigenen Planeten, und jeder Offizier kann die Stufen in Auftrag geben.
wonder-begin = Auf meinem Planeten beginnen
wonder-build = Nächste Stufe bauen
wonder-abandon = Wunder aufgeben
wonder-abandon-lead = Alle seine Stufen gehen verloren, und nichts wird erstattet.
wonder-stages = Stufe { $count } von { $most }
wonder-work = Die nächste Stufe ist fertig bei { $when }.
wonder-wins = Wird es nicht bombardiert, gewinnt dieses Wunder die Runde bei { $when }.
results-victor = { $alliance } hat diese Runde mit einem Wunder gewonnen.

## Rankings and profiles

experience = Erfahrung
league-none = Noch steht keine in der Rangliste.
league-counted = Eine Allianz hat die Punkte ihrer { $count } besten Mitglieder.
circle-empty = Sie hat keine Planeten mehr.
plot-label = Von { $first } bei Tick { $from } auf { $last } bei Tick { $to }
chronicle-none = Hier wird einmal von Allianzen, Pakten, Kriegen und Wundern berichtet.
chronicle-tools = Für deine eigenen Werkzeuge:

## What happens in alliances

affair-founded = { $at } hat { $alliance } gegründet.
affair-dissolved = { $alliance } gibt es nicht mehr: Das letzte Mitglied ist gegangen.
affair-applied = { $at } hat sich bei { $alliance } beworben.
affair-withdrew = { $at } will { $alliance } nicht mehr beitreten.
affair-declined = { $alliance } hat die Bewerbung von { $at } abgelehnt.
affair-joined = { $at } ist { $alliance } beigetreten.
affair-left = { $at } hat { $alliance } verlassen.
affair-expelled = { $at } wurde aus { $alliance } ausgeschlossen.
affair-appointed = { $at } ist jetzt { $rank } bei { $alliance }.
affair-deposited = { $at } hat { $stocks } in die Kasse von { $alliance } eingezahlt.
affair-paid-out = { $at } hat { $stocks } aus der Kasse von { $alliance } erhalten.
affair-pact-offered = { $alliance } hat { $other } einen Pakt angeboten.
affair-offer-dropped = Zwischen { $alliance } und { $other } wird es keinen Pakt geben.
affair-pact-made = { $alliance } und { $other } haben einen Pakt geschlossen.
affair-pact-ended = { $alliance } hat den Pakt mit { $other } gekündigt. Der Frieden hält bis Tick { $tick }.
affair-war = { $alliance } hat { $other } den Krieg erklärt, ab Tick { $tick }.
affair-booked = { $at } ist für Tick { $tick } gebucht.
affair-unbooked = Die Buchung für Tick { $tick } ist wieder frei.
affair-wonder-ordered = { $alliance } baut bis Tick { $tick } Stufe { $stage } eines Wunders auf { $at }.
affair-wonder-grew = Das Wunder von { $alliance } auf { $at } hat Stufe { $stage } erreicht.
affair-wonder-finished = Das Wunder von { $alliance } auf { $at } ist vollendet. Steht es bis Tick { $tick }, gewinnt es die Runde.
affair-wonder-hit = Das Wunder von { $alliance } auf { $at } wurde auf Stufe { $stage } zurückgebombt.
affair-wonder-abandoned = Das Wunder von { $alliance } auf { $at } wurde aufgegeben.
affair-victory = Das Wunder von { $alliance } auf { $at } hat seine Frist überstanden. Die Allianz hat die Runde gewonnen.

## Why not

objection-pact = Eure Allianzen haben einen Pakt.
objection-peace = Ihr wart noch vor Kurzem Freunde oder Partner und habt bis Tick { $until } Frieden.
objection-galaxy = Dieser Planet ist nicht in deiner Galaxie.
objection-not-adrift = Dein Planet ist schon in einer Galaxie.
objection-fleets = Du kannst umziehen, sobald keine Flotte mehr von oder zu deinem Planeten unterwegs ist.
objection-too-late = Keines deiner Schiffe kommt rechtzeitig dort an.
objection-too-early = Hilfe, die bei diesem Tick ankommt, kannst du ab Tick { $from } schicken.
objection-aid = Dieser Planet kann im Moment nur noch Rohstoffe im Wert von { $left } erhalten.
objection-no-alliance = Diese Allianz gibt es nicht.
objection-not-in = Du bist in keiner Allianz.
objection-already-in = Du bist schon in einer Allianz.
objection-applied = Zieh zuerst deine andere Bewerbung zurück.
objection-no-application = Diese Bewerbung ist nicht mehr offen.
objection-no-member = Dieser Planet ist nicht in deiner Allianz.
objection-leader = Das kann nur der Anführer der Allianz.
objection-officer = Das können nur die Offiziere der Allianz.
objection-outranked = Dieses Mitglied steht im Rang nicht unter dir.
objection-full = Eine Allianz hat in dieser Runde höchstens { $most } Mitglieder.
objection-applicants = Bei dieser Allianz warten schon { $most } Bewerbungen.
objection-just-left = Du hast gerade eine Allianz verlassen oder eine Bewerbung zurückgezogen und kannst es ab Tick { $until } wieder versuchen.
objection-just-withdrew = Deine Allianz hat gerade ein Angebot zurückgezogen und kann nach dem nächsten Tick ein neues machen.
objection-applicant-attacked = Die Flotte eines Mitglieds ist unterwegs, um diesen Planeten anzugreifen. Er kann beitreten, sobald sie angekommen oder zurückgerufen ist.
objection-own = Das ist deine eigene Allianz.
objection-treaty = Ein Angebot, ein Pakt, eine Waffenruhe oder ein Krieg mit dieser Allianz steht im Weg.
objection-no-treaty = Zwischen euch gibt es weder Pakt noch Angebot.
objection-pacts = Die Grenze liegt bei { $most }, für Pakte, Angebote und Waffenruhen zusammen.
objection-wars = Die Grenze für Kriege, die ihr erklärt habt, liegt bei { $most }.
objection-booked = Dieses Ziel ist für diesen Tick schon gebucht.
objection-bookings = Du kannst { $most } Buchungen zugleich halten.
objection-no-booking = Diese Buchung gibt es nicht mehr.
objection-no-wonders = In dieser Runde gibt es keine Wunder.
objection-wonder-closed = Wunder können ab Tick { $from } begonnen werden.
objection-few = Für ein Wunder braucht eine Allianz mindestens { $least } Mitglieder.
objection-wonder-busy = Eine Stufe ist schon im Bau.
objection-wonder-complete = Das Wunder ist vollendet.
objection-no-wonder = Deine Allianz hat kein Wunder.
objection-host = Wer ein Wunder beherbergt, kann weder austreten noch Urlaub machen. Gib zuerst das Wunder auf.
