// Turning SVG into PDF takes most of a print's time, and every edition and language has the same
// pictures. So each is converted once, and its drawing commands are kept.
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';

/** Opacity is a resource of each document, so it cannot be kept as text. */
type Step = string | { readonly set: 'fillOpacity' | 'strokeOpacity'; readonly to: number };

function convert(svg: string, width: number, height: number): Step[] {
  const steps: Step[] = [];
  const scratch = new PDFDocument({ font: '' });
  scratch.addContent = (command: string) => {
    const last = steps.at(-1);
    if (typeof last === 'string') steps[steps.length - 1] = `${last}\n${command}`;
    else steps.push(command);
    return scratch;
  };
  for (const set of ['fillOpacity', 'strokeOpacity'] as const) {
    scratch[set] = (to?: number) => {
      // Each shape starts from full opacity.
      if (to !== undefined && to < 1) steps.push({ set, to });
      return scratch;
    };
  }
  // These would be resources too.
  if (/ opacity=|<(text|image|mask|pattern|\w+Gradient)/.test(svg))
    throw new Error(
      'A picture for paper may have only shapes, with fill-opacity and stroke-opacity.',
    );
  drawSvg(scratch, svg, 0, 0, { width, height, assumePt: true });
  return steps;
}

const converted = new Map<string, Step[]>();

/** Draws the picture as large as fits, in the middle of a box that is given in points. */
export function drawPicture(
  pdf: PDFKit.PDFDocument,
  svg: string,
  [x, y, width, height]: readonly number[],
): void {
  const key = `${width} ${height} ${svg}`;
  const steps = converted.get(key) ?? convert(svg, width, height);
  converted.set(key, steps);
  pdf.save().translate(x, y);
  for (const step of steps) {
    if (typeof step === 'string') pdf.addContent(step);
    else pdf[step.set](step.to);
  }
  pdf.restore();
}
