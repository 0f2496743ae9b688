// What a name says about its role. All of it ignores letter case.

const PLACE = "x{1,3}|y{1,3}|z{1,3}|t{1,2}|r|x[yt]|xyz|xyt|time|times|lat(itude)?|lon(gitude)?";
const MESH = "coords?|coordinates?|points?|pos|positions?|nodes|mesh|grid|inputs?|features?";
const QUALIFIER = String.raw`\d+|[xyz]|${MESH}|star|test|train|ref|data|all|axis|values?`;
const COORDINATE = new RegExp(
  String.raw`^(${PLACE}|${MESH})([\s_:.-]?(${QUALIFIER}))*$|(^|_)coord(inate)?s?(_|$)`,
  "i",
);

/** Without the groups or structs that hold it. */
const leaf = (name: string) => name.replace(/^.*[/.](?=\D)/, "");

/** `u (m/s)` and `u [m/s]` are `u`. */
export const withoutUnit = (name: string): string => name.replace(/(?<=\S)(\s+\([^()]*\)|\s*\[[^[\]]*\])$/, "");

const bare = (name: string) => leaf(withoutUnit(name).replace(/\(.*\)$/, ""));

export const isCoordinate = (name: string): boolean => COORDINATE.test(bare(name));

export const isParameter = (name: string): boolean =>
  /(^|_)(mus?|nu|params?|parameters?)(_?\d+)?(_|$)|^(re|mach|μ|ν)$/i.test(bare(name));

/** A running number, which says nothing of the field. */
export const isIndex = (name: string): boolean =>
  /^(index|id|no\.?|#|row|(node|cell|point)[\s_-]?(id|no|number|index)|node|unnamed: 0|__index_level_\d__)$/i.test(
    name,
  );

const BATCH = [
  "run|case|batch|group|label|name|file|set|series|fold|seed|trial|sample|specimen|subject|replicate|rep",
  "experiment|simulation|sim|reali[sz]ation|trajectory|snapshot",
].join("|");
const NUMBER = "id|idx|index|no|nr|num|number";
const LABEL = new RegExp(String.raw`^(${BATCH})(e?s)?[\s_.-]?(${NUMBER}|name|label|#)?\.?$|[\s_.-](id|idx)$`, "i");

/** Says which run a row belongs to, and measures nothing: `run`, `case_no`, `wing_id`. */
export const isLabel = (name: string): boolean => isIndex(name) || LABEL.test(bare(name));

/** What statistics calls the thing to predict. `y` counts only where it is no coordinate. */
export const isTarget = (name: string): boolean =>
  /^(y|targets?|labels?|outputs?|response)([\s_]?(\d+|test|train|ref|true|data))*$/i.test(bare(name));

/** What a PDE's unknown is usually called. */
export const isSolution = (name: string): boolean =>
  /^(u{1,2}|f|u?sol|solution|exact|field|values?)([\s_]\w+)?$/i.test(bare(name));
