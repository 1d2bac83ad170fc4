programs-on-about = Eigene Programme dürfen spielen. Eine solche Insel ist für den Rest der Runde gekennzeichnet.
scope-read-about = Es sieht deine Inseln, Spähberichte und Foren, aber nicht deine Post. Mehr brauchen die Werkzeuge einer Allianz nicht.
