import { WebGLRenderer, type PerspectiveCamera, type Scene } from 'three';
import { Resolution } from './resolution';

/** A part of the canvas, in CSS pixels from its bottom left. */
export type Frame = Record<'x' | 'y' | 'width' | 'height', number>;

/** The canvas, and the renderer that draws on it. */
export class Screen {
  private readonly renderer: WebGLRenderer;
  private readonly resolution: Resolution;
  private size = { width: 1, height: 1 };
  private lastFrame = 0;

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, resolution: Resolution) {
    this.resolution = resolution;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.sortObjects = false;
    this.renderer.autoClear = false;
    // Reading the logs of a shader waits for the GPU to compile it.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV;
    this.fit();
  }

  /** Nothing where there is no WebGL 2. */
  static on(canvas: HTMLCanvasElement): Screen | undefined {
    const { clientWidth, clientHeight } = canvas;
    const resolution = new Resolution();
    resolution.fit(clientWidth, clientHeight, devicePixelRatio);
    // Before there is a context, since after that each change of size waits for the GPU.
    canvas.width = Math.floor(clientWidth * resolution.density);
    canvas.height = Math.floor(clientHeight * resolution.density);
    const context = canvas.getContext('webgl2', {
      antialias: true,
      alpha: false,
      powerPreference: 'low-power',
    });
    return context ? new Screen(canvas, context, resolution) : undefined;
  }

  get isLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  fit(): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    this.resolution.fit(clientWidth, clientHeight, devicePixelRatio);
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, this.resolution.density);
    this.size = { width: clientWidth, height: clientHeight };
  }

  /** Two players have a half each: the first the left of a wide screen, and the bottom of a tall one. */
  share(place: number, people: number): Frame {
    const { width, height } = this.size;
    return width < height
      ? { x: 0, y: (height * place) / people, width, height: height / people }
      : { x: (width * place) / people, y: 0, width: width / people, height };
  }

  dispose(): void {
    this.renderer.dispose();
    this.renderer.getContext().getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Call it before each picture. `follows` is false for a lone one, whose distance from the last says nothing of the frame rate. */
  begin(follows: boolean): void {
    // By the real clock: the loop's seconds are scaled by the speed of a replay.
    const now = performance.now();
    if (follows && this.resolution.noteFrame((now - this.lastFrame) / 1000)) this.fit();
    this.lastFrame = now;
    this.renderer.clear();
  }

  render(scene: Scene, camera: PerspectiveCamera, { x, y, width, height }: Frame): void {
    this.renderer.setViewport(x, y, width, height);
    this.renderer.render(scene, camera);
  }
}
