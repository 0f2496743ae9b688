/** Runs in the reader's browser from its own source text, so it may refer to nothing outside itself. */
export function enhancePage(): void {
  const collator = new Intl.Collator("en", { numeric: true });

  /** Cells without a number go last in either direction. */
  function sortBy(heading: HTMLTableCellElement): void {
    const table = heading.closest("table") as HTMLTableElement;
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of table.querySelectorAll("[aria-sort]")) other.ariaSort = null;
    heading.ariaSort = direction > 0 ? "ascending" : "descending";
    const keyed = Array.from(table.tBodies[0].rows, (row) => {
      const { dataset, textContent } = row.cells[heading.cellIndex];
      return { row, value: Number(dataset.value), text: textContent ?? "" };
    });
    keyed.sort(
      (a, b) =>
        Number(Number.isNaN(a.value)) - Number(Number.isNaN(b.value)) ||
        direction * (Number.isNaN(a.value) ? collator.compare(a.text, b.text) : a.value - b.value),
    );
    table.tBodies[0].replaceChildren();
    for (const { row } of keyed) table.tBodies[0].append(row);
  }

  async function rasterised(url: string): Promise<string> {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: 2 * image.width,
      height: 2 * image.height,
    });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  }

  async function save(figure: HTMLElement, format?: string): Promise<void> {
    const source = new XMLSerializer().serializeToString(figure.querySelector("svg") as SVGElement);
    const url = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
    const href = format === "png" ? await rasterised(url) : url;
    Object.assign(document.createElement("a"), { href, download: `${figure.id}.${format}` }).click();
  }

  for (const heading of document.querySelectorAll<HTMLTableCellElement>("thead th")) {
    heading.addEventListener("click", () => sortBy(heading));
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-save]")) {
    button.addEventListener("click", () => save(button.closest("figure") as HTMLElement, button.dataset.save));
  }
}
