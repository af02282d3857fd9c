import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { readLink, writeFragment } from "../src/link/fragment";
import { pack } from "../src/link/packing";

const packed = (text, version = 1) => `z=${version}.${deflateRawSync(text).toString("base64url")}.${text.length}`;

for (const [deal, link] of [
  ["AsAh vs ? vs ?", "deal=AsAh_vs_xx_vs_xx"],
  ["Ah? vs QQ+,AK:0.5", "deal=Ah%3F_vs_QQ%2B,AK:0.5"],
  ["AhKh vs 15%", "deal=AhKh_vs_15%25"],
  ["AhKh vs 66-", "deal=AhKh_vs_66%2D"],
  ["A♥K♥ vs *", "deal=A%E2%99%A5K%E2%99%A5_vs_%2A"],
  ["a_b&c=#d, ", "deal=a%5Fb%26c%3D%23d,%20"],
  ["", "deal"],
  ['"a vs ? on b" = AhKh vs BB = ? on Jh8h2c', "deal=%22a_vs_%3F_on_b%22_%3D_AhKh_vs_BB_%3D_xx_on_Jh8h2c"],
]) {
  test(`the link to "${deal}" survives a chat program and reads back`, () => {
    assert.equal(writeFragment({ deal }), link);
    assert.deepEqual(readLink(link), { params: { deal } });
  });
}

for (const [link, deal] of [
  ["AhKh+vs+JsTc+on+Jh8h2c", "AhKh vs JsTc on Jh8h2c"],
  ["AhKh+vs+QQ%2B+on+Jh8h2c", "AhKh vs QQ+ on Jh8h2c"],
  ["AhKh+vs+QQ+,AK+on+Jh8h2c", "AhKh vs QQ+,AK on Jh8h2c"],
  ["AhKh+vs+QQ++on+Jh8h2c", "AhKh vs QQ+ on Jh8h2c"],
  ["AhKh_vs_QQ+,AK_on_Jh8h2c", "AhKh vs QQ+,AK on Jh8h2c"],
  ["AhKh_vs_5%-10%_on_Jh8h2c", "AhKh vs 5%-10% on Jh8h2c"],
  ["AhKh%20vs%20?%20on%20Jh8h2c&unknown=1&view=nowhere", "AhKh vs ? on Jh8h2c"],
]) {
  test(`${link}, written by hand, is read`, () => assert.equal(readLink(`deal=${link}`).params.deal, deal));
}

test("a plus that may be a space leaves both readings for the engine", () => {
  assert.deepEqual(readLink("deal=AK+vs+QQ").doubt, { plus: "AK+vs+QQ", spaced: "AK vs QQ" });
  assert.equal(readLink("deal=AK_vs_QQ%2B,AK").doubt, undefined);
});

test("the query counts only if it has the deal and the fragment has none", () => {
  assert.deepEqual(readLink("view=spot", "deal=AA_vs_KK&pot=3").params, { view: "spot", deal: "AA vs KK", pot: "3" });
  assert.deepEqual(readLink("deal=22_vs_33", "deal=AA_vs_KK&pot=3").params, { deal: "22 vs 33" });
  assert.deepEqual(readLink("", "pot=3").params, {});
});

test("the packed format is plain deflate, both ways", () => {
  assert.deepEqual(readLink(packed("deal=AhKd_vs_QhQd")), { params: { deal: "AhKd vs QhQd" } });
  const [version, data, length] = pack("deal=AhKd_vs_QhQd").split(".");
  assert.deepEqual(
    [version, `${inflateRawSync(Buffer.from(data, "base64url"))}`, length],
    ["1", "deal=AhKd_vs_QhQd", "17"],
  );
});

test("a long link is packed, but for its view", () => {
  const params = { view: "ranges", deal: `é = ${"AK:0.5,".repeat(300)} vs ?`, pot: "3" };
  assert.match(writeFragment(params), /^view=ranges&z=1\.[\w-]+\.\d+$/);
  assert.deepEqual(readLink(writeFragment(params)), { params });
});

test("text that could not be unpacked again is not packed", () => {
  assert.equal(pack("A".repeat(1_000_001)), undefined);
});

for (const [link, why] of [
  [packed(`deal=${"A".repeat(20_000_000)}`), "limit of 1,000,000"],
  [packed("deal=AhKd_vs_QhQd_vs_2c2d").slice(0, -9), "cut short"],
  ["z=1.!!!.5", "damaged"],
  [packed("deal=AhKd_vs_QhQd", 2), "newer"],
]) {
  test(`a packed link that cannot be read says "${why}"`, () => assert.match(readLink(link).error, new RegExp(why)));
}
