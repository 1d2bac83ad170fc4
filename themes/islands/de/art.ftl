portrait-own = Deine Insel. Gebäudestufen: { $structures }. Eilande: { $asteroids }.
portrait-other = Eine Insel. Eilande ringsum: { $asteroids }.
portrait-unclaimed = Eine grüne Insel inmitten ihrer Eilande
