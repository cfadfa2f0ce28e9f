import type { ComponentChildren, JSX } from 'preact';
import './Shelf.css';

interface Shelved {
  readonly href: string;
  readonly title: string;
  readonly cover: ComponentChildren;
  readonly facts: ComponentChildren;
}

/** Things that people have made, each a link with a cover. An empty shelf is not shown. */
export function Shelf(props: { title: string; items: readonly Shelved[] }): JSX.Element | null {
  if (props.items.length === 0) return null;
  return (
    <section class="stack shelf section">
      <h2>{props.title}</h2>
      <ul>
        {props.items.map(({ href, title, cover, facts }) => (
          <li key={href}>
            <a class="panel" href={href}>
              {cover}
              <h3>
                <bdi>{title}</bdi>
              </h3>
              {facts}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
