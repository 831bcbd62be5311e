import { Group, type BufferGeometry, type Material, type Object3D } from 'three';
import { Pool } from './pool';

type Recipe = readonly [model: () => BufferGeometry, capacity: number];

/** A pool for each of some models. Each is built when it is first needed, so that a page loads only what it shows. */
export class Pools<Name extends string> {
  private readonly group = new Group();
  private readonly built = new Map<Name, Pool>();
  private readonly recipes: Record<Name, Recipe>;
  private readonly material: Material;

  constructor(parent: Object3D, material: Material, recipes: Record<Name, Recipe>) {
    this.recipes = recipes;
    this.material = material;
    parent.add(this.group);
  }

  of(name: Name): Pool {
    let pool = this.built.get(name);
    if (pool) return pool;
    const [model, capacity] = this.recipes[name];
    pool = new Pool(this.group, model(), this.material, capacity);
    this.built.set(name, pool);
    return pool;
  }

  clear(): void {
    for (const pool of this.built.values()) pool.clear();
  }
}
