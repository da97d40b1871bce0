/** A group with these people in it, in this order. */
export async function foundGroup([owner, ...others], charter = {}) {
  const { id, code } = await owner.call("POST /groups", { body: { name: "桃园社", ...charter } });
  for (const person of others) await person.call("POST /groups/join", { body: { code } });
  return { id, code, params: { id }, about: (person) => ({ id, user: person.id }) };
}

export const setRole = (owner, group, person, role) =>
  owner.call("PATCH /groups/:id/members/:user", { params: group.about(person), body: { role } });

export const removeFrom = (group, by, person) =>
  by.call("DELETE /groups/:id/members/:user", { params: group.about(person) });
