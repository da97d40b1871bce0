export const rulesOf = (format, more = {}) => ({
  format,
  rounds: null,
  bestOf: 1,
  seats: { min: 2, max: 2, usual: 2 },
  roles: [],
  ...more,
});

export const LANDLORD = rulesOf("tables", { seats: { min: 3, max: 3, usual: 3 }, roles: ["landlord", "peasant"] });

export const IDENTITY = rulesOf("tables", {
  seats: { min: 4, max: 8, usual: 5 },
  roles: ["lord", "loyalist", "rebel", "renegade"],
});
