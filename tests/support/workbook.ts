import { strToU8, zipSync } from "fflate";

const FORMATS = { date: 1, rupees: 2 };

function cellXml(cell, reference) {
  if (cell === null) return "";
  if (typeof cell === "string") return `<c r="${reference}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === "number") return `<c r="${reference}"><v>${cell}</v></c>`;
  if (cell.shared !== undefined) return `<c r="${reference}" t="s"><v>${cell.shared}</v></c>`;
  return `<c r="${reference}" s="${FORMATS[cell.format]}"><v>${cell.value}</v></c>`;
}

function sheetXml(rows) {
  const rowsXml = rows.map((cells, row) => {
    const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`));
    return `<row r="${row + 1}">${xml.join("")}</row>`;
  });
  return `<worksheet><sheetData>${rowsXml.join("")}</sheetData></worksheet>`;
}

/** An xlsx file from `{ sheet name: rows }`. A cell is text, a number, `{ value, format }` or `{ shared }`. */
export function aWorkbook(sheets, { date1904 = false, parts = {} } = {}) {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("");
  const links = names.map((_, at) => `<Relationship Id="s${at}" Target="worksheets/${at}.xml"/>`).join("");
  const files = {
    "xl/workbook.xml": `<workbook><workbookPr date1904="${Number(date1904)}"/><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$₹-4009] #,##0.00"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/${at}.xml`, sheetXml(sheets[name])])),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
