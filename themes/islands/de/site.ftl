home-lead = Besiedle eine Insel, und sie wächst, während du weg bist. Jeder Tick bringt Erträge und treibt deine Aufträge voran; dazwischen sammeln sich Züge an. Zwei kurze Besuche am Tag genügen.
planets = { $count } { $count ->
        [1] Insel
       *[other] Inseln
    }
practice-delete-lost = Deine Insel darin geht für immer verloren.
award-landlord-for = Eilande: { $count }
award-plunderer-for = Erbeutete Eilande: { $count }
error-forbidden = Das ist für das Team oder für die Mitglieder eines Atolls oder einer Allianz, zu denen du nicht gehörst, oder es braucht dort einen höheren Rang.
error-no-planet-title = Keine Insel
error-no-planet = Du hast in dieser Runde keine Insel.
