import {widthOf} from '../../source/text/layout/width.js';
import {gridOf, plain} from './styles.js';

// Ink clips, overdraws and wraps without complaint. So each text in its tree is compared with the cells where it should be.

const textOf = (node) => node.nodeValue ?? node.childNodes.map(textOf).join('');
const inked = (text) => text.replace(/[^\p{L}\p{N}\p{P}\p{S}\p{M}]/gu, '');

/** Gives every text that is on show, with its place and the boxes around it. */
function textsIn(node, around = [{x: 0, y: 0, style: {}}]) {
  if (node.style.display === 'none') return [];
  const {left, top, width, height} = node.yogaNode.getComputedLayout();
  const box = {node, style: node.style, x: around[0].x + left, y: around[0].y + top, width, height};
  if (node.nodeName !== 'ink-text')
    return node.childNodes.flatMap((child) => textsIn(child, [box, ...around]));
  return inked(plain(textOf(node))) ? [{...box, around, text: plain(textOf(node)).replace(/\n+$/, '')}] : [];
}

const isScrollBar = ({text}) => text.includes('┃');

function flawIn({text, x, y, width, height, around}, grid, scrollView) {
  const lines = text.split('\n');
  const isWrapped = lines.some((line) => widthOf(line.trimEnd()) > Math.ceil(width));
  const rowCount = isWrapped ? height : lines.length;
  const clip = around.find(({style}) => style.overflowY === 'hidden');
  const isScrolled = clip && clip.node === scrollView;
  // The footer leaves out the hints that have no room.
  if (clip?.style.flexWrap === 'wrap' && y > clip.y) return undefined;
  const places = Array.from({length: rowCount}, (_, row) => y + row);
  const inView = places.filter((row) => !isScrolled || (row >= clip.y && row < clip.y + clip.height));
  const cells = inView.map((row) => grid[row]?.slice(x, x + width) ?? []);
  const rows = cells.map((row) => row.map(({value}) => value).join(''));
  const shown = inked(rows.join(''));
  if (inView.length < rowCount ? !inked(text).includes(shown) : shown !== inked(text))
    return 'clipped or covered';
  const felt = around.find(({style}) => style.backgroundColor);
  if (
    felt &&
    (x < felt.x || x + width > felt.x + felt.width || y < felt.y || y + rowCount > felt.y + felt.height)
  )
    return 'off its felt';
  if (cells.some((row, place) => [row.at(-1), grid[inView[place]]?.[x + width]].every(isInWord)))
    return 'run together';
  if (!isWrapped) return undefined;
  if (/[█▀▄━▇]/.test(text)) return 'art that wraps';
  if (rows.some((row) => /^ +\S/.test(row))) return 'wrapped with a space in front';
  const words = rows.join(' ').split(/\s+/);
  if (
    inView.length === rowCount &&
    text.split(/\s+/).some((word) => widthOf(word) <= width && !words.includes(word))
  )
    return 'wrapped inside a word';
  const styles = new Set(cells.flat().flatMap(({value, style}) => (value.trim() ? style : [])));
  return styles.size > 1 ? 'wrapped without its style' : undefined;
}

const isInWord = (cell) => /[\p{L}\p{N}…]/u.test(cell?.value ?? '');

/** `root` is Ink's tree, and `frame` is what was drawn from it, with its styles. */
export function flawsIn(root, frame) {
  const [texts, grid] = [textsIn(root), gridOf(frame)];
  const scrollView = texts.find(isScrollBar)?.around.find(({style}) => style.overflowY === 'hidden').node;
  return texts
    .filter((each) => !isScrollBar(each))
    .flatMap((each) => {
      const flaw = flawIn(each, grid, scrollView);
      return flaw ? `${flaw}: ${JSON.stringify(each.text.slice(0, 80))}` : [];
    });
}
