// The whole board at one pixel to a square, for when too many squares are on show to draw each.

/** @import { Palette } from "./palette.js" */
/** @import { Position } from "./position.js" */

export class Overview {
  /**
   * @param {Position} position
   * @param {Palette} palette
   */
  constructor(position, palette) {
    const { columns: width, rows: height, kinds } = position.board;
    this.position = position;
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.colours = kinds.map((piece) => palette.piece(piece.colour));

    const bytes = (/** @type {string} */ hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
    const inks = new Uint32Array(Uint8Array.from(this.colours.flatMap((hex) => [...bytes(hex), 255])).buffer);
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let square = 0; square < pixels.length; square++) {
      if (position.kinds[square] >= 0) pixels[square] = inks[position.kinds[square]];
    }
    // Row 0 is the image's top, so it is drawn upside down.
    this.pen.putImageData(image, 0, 0);
  }

  /** @param {number[]} squares */
  refresh(squares) {
    for (const square of squares) {
      const { column, row } = this.position.place(square);
      const kind = this.position.kinds[square];
      this.pen.fillStyle = this.colours[kind];
      this.pen[kind < 0 ? "clearRect" : "fillRect"](column, row, 1, 1);
    }
  }
}
