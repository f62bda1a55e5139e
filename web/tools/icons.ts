/** Our name for each picture, and its name at game-icons.net. */
export const icons: Record<string, string> = {
  // Pieces: `icon_names` in src/kernel/scene.c.
  longbow: "bowman",
  swords: "crossed-swords",
  musket: "musket",
  pike: "pikeman",
  horse: "cavalry",
  "armoured-horse": "mounted-knight",
  cannon: "cannon",
  crew: "person",
  flag: "flying-flag",
  trooper: "samus-helmet",
  "heavy-weapon": "minigun",
  commander: "sergeant",
  robot: "vintage-robot",
  hoverer: "delivery-drone",
  walker: "missile-mech",
  tank: "battle-tank",
  bug: "ant",
  claws: "triple-claws",
  flyer: "wasp-sting",
  monster: "alien-bug",
  crossbow: "crossbow",
  helm: "visored-helm",
  crown: "crown",
  wagon: "old-wagon",
  galleon: "galleon",

  // Markers: `marker_names`.
  unloaded: "poison-cloud",
  pinned: "pin",
  overwatch: "eye-target",
  leader: "round-star",
  spent: "hourglass",
  shaken: "broken-shield",
  ablaze: "flame",
  rigging: "sail",
  rudder: "ship-wheel",
  captain: "pirate-hat",
  grappled: "grapple",
  baggage: "old-wagon",
  beaten: "broken-shield",

  // Maps and keys.
  grade: "round-star",
  objective: "flying-flag",
  north: "fleur-de-lys",
  ship: "caravel",
};

/** An outline for those that would be too fine to read on a stand. */
export const thickening: Record<string, number> = { musket: 16, pike: 6, swords: 4, hoverer: 6, bug: 6 };
