# The periods: the ready-made scenarios that Home lists under each, and what "Game tonight" needs to know of the rules
# that it offers there.
#
#   scenarios The first is the pattern for its rules, and so must change none of their troops or terrain.
#   troops    The type that stands for each kind of unit: one, or three for poor, average and good.
#   like      A better type for units whose name suggests this picture.
#   leader    A type that each army needs one of.
#   holds     No, where holding the objectives from the start would decide the game at once.
#   settings  Written into the scenario as they are.
#   names     Of places; all are our own. `ending` is what follows one for each kind of ground.
#   armies    The sample armies: each type with its number of units, and then how it fights.
Ancient:
  scenarios: [river-line, hill-fort]
  rules: ancients
  leader: general
  troops:
    foot: [spearmen, spearmen, legionaries]
    missiles: archers
    skirmishers: slingers
    horse: horsemen
    guns: bolt throwers
    armour: elephants
  like: {axe: tribesmen, chariot: chariots}
  settings:
    types:
      archers: {class: light, range: 3, icon: longbow}
      bolt throwers: {class: light, move: 1, range: 4, icon: crossbow}
    terrain:
      road: {symbol: r, look: road}
      bridge: {symbol: b, look: stone bridge, bank: yes}
      fields: {symbol: c, look: fields}
      marsh: {symbol: m, look: marsh, rough: yes}
  names: [Aravia, Belcara, Corvium, Dunorum, Elvona, Garrica, Isarum, Lutevia, Morbium, Nemessa, Orvala, Sabrona, Tarvenna,
          Ulmia, Vesuna]
  armies:
    Romans: {Legionaries: 6 good foot, Auxiliaries: 4 foot, Archers: 1 missiles, Slingers: 2 skirmishers, Cavalry: 3 horse}
    Gauls: {Warband: 9 foot, Nobles: 1 good foot, Slingers: 2 skirmishers, Cavalry: 3 horse, Chariots: 1 horse}

Dark Ages:
  scenarios: [cattle-raid, the-causeway]
  rules: warbands
  holds: no
  troops:
    foot: [levy, warriors, hearthguard]
    missiles: bowmen
    skirmishers: bowmen
    horse: riders
    guns: bowmen
    armour: berserkers
  settings:
    plunder: 99
  names: [Aldby, Brunham, Cottle, Eskwith, Fenstead, Grimsey, Hathorpe, Ketsby, Lindor, Osmund, Ravenser, Stainby, Thurlow,
          Ulfham, Wendle]
  armies:
    Vikings: {Hearthguard: 3 good foot, Warriors: 8 foot, Berserkers: 2 good foot, Bowmen: 2 missiles}
    Saxons: {Hearthguard: 3 good foot, Warriors: 6 foot, Levy: 3 poor foot, Bowmen: 2 missiles, Riders: 1 horse}

Medieval:
  scenarios: [the-town, two-bridges, agincourt, escape-to-the-ships, relief-of-the-garrison]
  rules: medieval
  troops:
    foot: [foot sergeants, foot sergeants, foot men-at-arms]
    missiles: archers
    skirmishers: archers
    horse: [mounted sergeants, mounted sergeants, mounted men-at-arms]
    guns: crossbows
    armour: mounted men-at-arms
  like: {crossbow: crossbows}
  names: [Arbois, Beaufray, Corlaix, Douvrin, Estrel, Fresnay, Givry, Harnes, Lavaur, Marsac, Noyelle, Orsay, Rouvres,
          Sanzay, Vernay]
  armies:
    Medieval English: {Foot men-at-arms: 4 good foot, Billmen: 3 foot, Archers: 6 missiles, Knights: 2 good horse}
    Medieval French: {Knights: 4 good horse, Foot men-at-arms: 4 good foot, Spearmen: 3 foot, Crossbows: 4 missiles}

Pike and shot:
  scenarios: [little-pucksey, abbey-puy, the-kings-war, open-sea, the-reef]

Horse and musket:
  scenarios: [meeting-columns, crossroads, border-war, carolina-road]
  rules: gunpowder
  troops:
    foot: infantry
    missiles: infantry
    skirmishers: skirmishers
    horse: cavalry
    guns: artillery
    armour: cavalry
  like: {sabre-and-pistol: dragoons}
  names: [Altdorf, Brennau, Dornach, Eschen, Falkau, Grunau, Hollern, Kaltbach, Lindau, Mollwitz, Neudorf, Rossach, Steinau,
          Thalheim, Weissach]
  armies:
    French: {Infantry: 8 foot, Voltigeurs: 2 skirmishers, Cavalry: 3 horse, Artillery: 2 guns}
    Austrians: {Infantry: 9 foot, Jägers: 1 skirmishers, Cavalry: 3 horse, Artillery: 2 guns}

American Civil War:
  scenarios: [sunken-road, two-farms]
  rules: banners
  holds: no
  troops:
    foot: infantry
    missiles: infantry
    skirmishers: sharpshooters
    horse: cavalry
    guns: artillery
    armour: artillery
  settings:
    banners_to_win: 6
    terrain:
      turnpike: {symbol: r, look: road}
  names: [Baxter, Coyle, Dunlap, Ewing, Gaines, Harlan, Kimble, Lacey, Mabry, Nance, Pruitt, Rudd, Stover, Tolley, Yates]
  ending: {village: Farm}
  armies:
    Federals: {Infantry: 10 foot, Sharpshooters: 1 skirmishers, Cavalry: 2 horse, Artillery: 3 guns}
    Confederates: {Infantry: 10 foot, Sharpshooters: 1 skirmishers, Cavalry: 3 horse, Artillery: 2 guns}

Colonial:
  scenarios: [mountain-pass, relief-column, ambush-in-the-hills]
  rules: frontier
  troops:
    foot: infantry
    missiles: riflemen
    skirmishers: riflemen
    horse: lancers
    guns: mountain gun
    armour: machine gun
  like: {axe: swordsmen, swords: swordsmen, spear: swordsmen, machine-gun: machine gun}
  names: [Ambar, Chakdar, Dargun, Gulmara, Jandal, Kharzai, Landai, Marobi, Nawagi, Pazhal, Sarobi, Shinkai, Tangi, Wucha,
          Zarmel]
  ending: {hill: Ridge, woods: Scrub}
  armies:
    Imperial Troops: {Infantry: 5 foot, Sepoys: 5 foot, Lancers: 2 horse, Machine gun: 1 guns, Mountain gun: 2 guns}
    Tribesmen: {Swordsmen: 8 foot, Riflemen: 7 missiles, Horsemen: 1 horse}

World wars:
  scenarios: [orchard-lane, last-bridge, trench-line]
  rules: platoon
  leader: platoon HQ
  troops:
    foot: rifle squad
    missiles: machine gun
    skirmishers: rifle squad
    horse: half-track
    guns: anti-tank gun
    armour: [half-track, tank, tank]
  like: {machine-gun: machine gun, mortar: mortar}
  names: [Aubry, Brecy, Cahagne, Ducy, Epron, Fierville, Grainval, Herouet, Juvigne, Lingeval, Mouen, Noron, Rauret, Tessel,
          Vendes]
  armies:
    British: {Rifle squad: 8 foot, Machine gun: 2 missiles, Mortar: 1 guns, Anti-tank gun: 1 guns, Tank: 2 armour}
    Germans: {Rifle squad: 7 foot, Machine gun: 3 missiles, Mortar: 1 guns, Anti-tank gun: 1 guns, Tank: 2 armour}

Science fiction:
  scenarios: [outpost, swarm, rim-worlds]
  rules: scifi
  leader: command squad
  troops:
    foot: [warriors, rifle squad, assault squad]
    missiles: support team
    skirmishers: scouts
    horse: gun platform
    guns: support team
    armour: walker
  settings:
    terrain:
      road: {symbol: "+", look: road, cover: none, stops: no, blocks_sight: no}
      station: {symbol: t, look: town, cover: hard}
      ridge: {symbol: h, look: hills, cover: none, stops: no}
      channel: {symbol: "~", look: river, cover: none, blocks_sight: no, impassable: yes}
      bridge: {symbol: "=", look: stone bridge, cover: none, stops: no, blocks_sight: no}
      shallows: {symbol: f, look: ford, cover: none, blocks_sight: no}
  names: [Anvil, Beacon, Cinder, Drift, Ember, Flint, Halo, Ion, Kestrel, Lumen, Nadir, Onyx, Rigel, Sable, Vesper]
  ending: {village: Station, hill: Ridge, woods: Thicket, road: Junction, open: Flats, rough: Craters}
  armies:
    Troopers: {Rifle squad: 6 foot, Assault squad: 2 good foot, Support team: 2 guns, Scouts: 3 skirmishers, Walker: 1 armour}
    Robots: {Warriors: 8 poor foot, Overseers: 2 foot, Drones: 5 skirmishers, Gun platform: 2 armour}

Dice games:
  scenarios: [pig]
