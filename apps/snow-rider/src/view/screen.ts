import { WebGLRenderer, type PerspectiveCamera, type Scene } from 'three';

const MAX_DENSITY = 2;
const MIN_DENSITY = 1;
/** Resolution steps down when frames average this late over a window, and never steps back up. */
const LATE_SECONDS = 1 / 42;
const WINDOW_FRAMES = 150;

/** The canvas and its resolution. */
export class Screen {
  private readonly renderer: WebGLRenderer;
  private maxDensity = MAX_DENSITY;
  private frames = 0;
  private elapsed = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.sortObjects = false;
    // Reading the logs of a shader waits for the GPU to compile it.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV;
  }

  get isLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  fit(camera: PerspectiveCamera): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, this.density);
    camera.aspect = clientWidth / clientHeight;
    camera.updateProjectionMatrix();
  }

  /** Includes what is hidden for now, so that nothing is compiled during a run. */
  compile(scene: Scene, camera: PerspectiveCamera): void {
    this.renderer.compile(scene, camera);
  }

  render(scene: Scene, camera: PerspectiveCamera, seconds: number): void {
    this.elapsed += seconds;
    if (++this.frames === WINDOW_FRAMES) {
      if (this.elapsed / this.frames > LATE_SECONDS && this.density > MIN_DENSITY) {
        this.maxDensity = Math.max(MIN_DENSITY, this.density * 0.75);
        this.fit(camera);
      }
      this.frames = this.elapsed = 0;
    }
    this.renderer.render(scene, camera);
  }

  private get density(): number {
    return Math.min(devicePixelRatio, this.maxDensity);
  }
}
