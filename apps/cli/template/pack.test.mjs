/** @param {import("taoyuan/pack").TestKit} kit */
export default function tests({ test, scene, same }) {
  test("the farmer draws a card after a Slash hurts him", () => {
    const { A, B } = scene("zhang_fei, hand slash", "my_pack_farmer", { deck: "peach♥3" });
    A.uses("slash", B);
    B.invokes("my_pack_gleaning");
    same([B.hp, B.hand], [3, "peach♥3"]);
  });
}
