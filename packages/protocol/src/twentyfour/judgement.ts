import { z } from "zod";

const SyntaxProblem = z.enum(["empty", "too_long", "bracket", "no_number", "no_operator", "negative", "equals"]);
export type SyntaxProblem = z.infer<typeof SyntaxProblem>;

/** Why an answer is wrong. */
export const Fault = z.discriminatedUnion("verdict", [
  z.object({ verdict: z.literal("invalid_character"), character: z.string() }),
  z.object({ verdict: z.literal("invalid_syntax"), problem: SyntaxProblem }),
  z.object({ verdict: z.literal("wrong_numbers"), missing: z.array(z.number()), extra: z.array(z.number()) }),
  z.object({ verdict: z.literal("division_by_zero") }),
  z.object({ verdict: z.literal("wrong_value"), value: z.string().describe('In lowest terms, such as "49/2"') }),
  z.object({ verdict: z.literal("solvable") }).describe('The answer was "no", and the hand has a solution'),
]);
export type Fault = z.infer<typeof Fault>;

export const Judgement = z.union([z.object({ verdict: z.literal("correct") }), Fault]);
export type Judgement = z.infer<typeof Judgement>;

/** In a race for the most solutions, a right answer fails too if it is the `same` as an earlier one. */
export const Miss = z.union([Fault, z.object({ verdict: z.literal("repeated"), same: z.string() })]);
export type Miss = z.infer<typeof Miss>;
