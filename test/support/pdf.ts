import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MILLIMETRES = 25.4 / 72;
const FILLS = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke];

/** The points of a path, control points included. */
function corners([operations, numbers]) {
  const points = [];
  const rest = [...numbers];
  for (const operation of operations) {
    if (operation === OPS.rectangle) {
      const [x, y, width, height] = rest.splice(0, 4);
      points.push([x, y], [x + width, y + height]);
    } else {
      const count =
        { [OPS.curveTo]: 3, [OPS.curveTo2]: 2, [OPS.curveTo3]: 2, [OPS.closePath]: 0 }[operation] ??
        1;
      for (let i = 0; i < count; i++) points.push(rest.splice(0, 2));
    }
  }
  return points;
}

function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis] * MILLIMETRES));
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

async function readPage(page) {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList();
  const [fills, strokes, saved] = [[], [], []];
  let state = { matrix: transform, colour: '#000000' };
  let box;
  fnArray.forEach((operation, i) => {
    const args = argsArray[i];
    if (operation === OPS.save) saved.push(state);
    else if (operation === OPS.restore) state = saved.pop();
    else if (operation === OPS.transform)
      state = { ...state, matrix: Util.transform(state.matrix, args) };
    else if (operation === OPS.setFillRGBColor)
      state = { ...state, colour: Util.makeHexColor(...args) };
    else if (operation === OPS.constructPath)
      box = boxOf(corners(args).map((point) => Util.applyTransform(point, state.matrix)));
    else if (FILLS.includes(operation)) fills.push({ ...box, colour: state.colour });
    else if (operation === OPS.stroke) strokes.push(box);
  });
  const text = (await page.getTextContent()).items.map(({ str }) => str).join(' ');
  return { width: width * MILLIMETRES, height: height * MILLIMETRES, fills, strokes, text };
}

/** What a PDF draws where, in millimetres from each page's top left corner. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  return Promise.all(
    Array.from({ length: pdf.numPages }, async (_, i) => readPage(await pdf.getPage(i + 1))),
  );
}
