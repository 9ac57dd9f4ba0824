/** Without what programs leave for each other, such as `[%clk 0:03:00]`. */
export function readableComment(comment: string): string {
  return comment.replaceAll(/\[%[^\]]*\]/g, '').trim();
}
