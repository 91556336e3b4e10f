export interface SyntaxFault {
  offsetUtf16: number;
  problem: string;
}
