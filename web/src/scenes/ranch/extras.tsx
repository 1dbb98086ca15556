import { PackPreview } from "../horses/PackPreview";
import type { Extras } from "../scene";

export const extras: Extras = { PackPreview };
