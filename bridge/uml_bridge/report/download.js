// Writes the decisions as the YAML that `decisions/file.py` reads, with the comments of the earlier file.

const SECTIONS = ["accept", "reject", "merge", "rename", "to_class", "to_attribute", "multiplicity"];

function yamlScalar(text) {
  const isPlain = /^(?!(true|false|null)$)\p{L}[\p{L}\d_ .()-]*$/iu.test(text);
  return isPlain ? text : JSON.stringify(text);
}

function yamlEntry({ kind, subject, values, comments }) {
  const written = values.map((value) => (kind === "multiplicity" ? value : yamlScalar(value)));
  const value = written.length > 1 ? `[${written.join(", ")}]` : written[0];
  return [...comments, value ? `${yamlScalar(subject)}: ${value}` : `- ${yamlScalar(subject)}`].map((line) => `  ${line}`);
}

function decisionsFile() {
  const sections = SECTIONS.flatMap((kind) => {
    const entries = decisions.filter((decision) => decision.kind === kind).flatMap(yamlEntry);
    return entries.length ? ["", `${kind}:`, ...entries] : [];
  });
  return [...data.file.heading, `version: ${data.file.version}`, ...sections, ""].join("\n");
}

function download() {
  const address = URL.createObjectURL(new Blob([decisionsFile()], { type: "application/yaml" }));
  make("a", { href: address, download: data.file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
  downloaded = JSON.stringify(decisions);
  publish(decisions);
  toast("Keep the file with your text, and convert again with ", make("code", `--decisions ${data.file.name}`));
}
