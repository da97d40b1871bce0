import backstab from "virtual:icon/backstab";
import barbedSpear from "virtual:icon/barbed-spear";
import bowArrow from "virtual:icon/bow-arrow";
import bowlOfRice from "virtual:icon/bowl-of-rice";
import cavalry from "virtual:icon/cavalry";
import chessKnight from "virtual:icon/chess-knight";
import cloakedFigureOnHorseback from "virtual:icon/cloaked-figure-on-horseback";
import crossbow from "virtual:icon/crossbow";
import crossedChains from "virtual:icon/crossed-chains";
import curlingVines from "virtual:icon/curling-vines";
import dervishSwords from "virtual:icon/dervish-swords";
import dodging from "virtual:icon/dodging";
import dragonShield from "virtual:icon/dragon-shield";
import elephant from "virtual:icon/elephant";
import flamingClaw from "virtual:icon/flaming-claw";
import fruitTree from "virtual:icon/fruit-tree";
import glaive from "virtual:icon/glaive";
import halberd from "virtual:icon/halberd";
import handheldFan from "virtual:icon/handheld-fan";
import horseHead from "virtual:icon/horse-head";
import lightningStorm from "virtual:icon/lightning-storm";
import lion from "virtual:icon/lion";
import lyre from "virtual:icon/lyre";
import machete from "virtual:icon/machete";
import magicPalm from "virtual:icon/magic-palm";
import magicSwirl from "virtual:icon/magic-swirl";
import mountedKnight from "virtual:icon/mounted-knight";
import peach from "virtual:icon/peach";
import pegasus from "virtual:icon/pegasus";
import ropeBridge from "virtual:icon/rope-bridge";
import saberSlash from "virtual:icon/saber-slash";
import sakeBottle from "virtual:icon/sake-bottle";
import scrollUnfurled from "virtual:icon/scroll-unfurled";
import shardSword from "virtual:icon/shard-sword";
import sheep from "virtual:icon/sheep";
import shiningSword from "virtual:icon/shining-sword";
import strikingArrows from "virtual:icon/striking-arrows";
import swordClash from "virtual:icon/sword-clash";
import thunderBlade from "virtual:icon/thunder-blade";
import unicorn from "virtual:icon/unicorn";
import warAxe from "virtual:icon/war-axe";
import wheat from "virtual:icon/wheat";
import wildfires from "virtual:icon/wildfires";
import yinYang from "virtual:icon/yin-yang";

const INKS = {
  ink: "#26201a",
  red: "#951c17",
  flame: "#bf4a10",
  ochre: "#8a5d12",
  green: "#1f5c43",
  blue: "#1c5687",
  violet: "#553a8c",
  pink: "#c23d66",
};

const ART: Record<string, [icon: string, ink: keyof typeof INKS]> = {
  slash: [saberSlash, "red"],
  fire_slash: [flamingClaw, "flame"],
  thunder_slash: [thunderBlade, "violet"],
  dodge: [dodging, "blue"],
  peach: [peach, "pink"],
  wine: [sakeBottle, "ochre"],
  duel: [swordClash, "ink"],
  dismantle: [ropeBridge, "ink"],
  snatch: [sheep, "ink"],
  windfall: [magicSwirl, "ochre"],
  borrowed_sword: [backstab, "ink"],
  barbarians: [elephant, "ink"],
  arrows: [strikingArrows, "ink"],
  peach_garden: [fruitTree, "pink"],
  harvest: [wheat, "ochre"],
  nullify: [magicPalm, "blue"],
  fire_attack: [wildfires, "flame"],
  iron_chain: [crossedChains, "ink"],
  indulgence: [lyre, "pink"],
  supply_shortage: [bowlOfRice, "ochre"],
  lightning: [lightningStorm, "violet"],
  crossbow: [crossbow, "green"],
  double_swords: [dervishSwords, "green"],
  qinggang_sword: [shiningSword, "green"],
  ice_sword: [shardSword, "blue"],
  dragon_blade: [glaive, "green"],
  serpent_spear: [barbedSpear, "green"],
  axe: [warAxe, "green"],
  halberd: [halberd, "green"],
  kylin_bow: [bowArrow, "green"],
  guding_blade: [machete, "green"],
  fan: [handheldFan, "flame"],
  eight_trigrams: [yinYang, "ink"],
  renwang_shield: [dragonShield, "ochre"],
  vine_armor: [curlingVines, "green"],
  silver_lion: [lion, "blue"],
  chitu: [horseHead, "red"],
  dayuan: [cavalry, "ochre"],
  zixing: [mountedKnight, "violet"],
  dilu: [unicorn, "blue"],
  jueying: [cloakedFigureOnHorseback, "ink"],
  zhuahuang: [pegasus, "ochre"],
  hualiu: [chessKnight, "flame"],
};

/** The picture of a kind of card. One that has none yet gets a scroll. */
export function artOf(kind: string): { icon: string; ink: string } {
  const [icon, ink] = ART[kind] ?? [scrollUnfurled, "ink"];
  return { icon, ink: INKS[ink] };
}
