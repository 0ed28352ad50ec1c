// One game over the whole window, for a projector: from a contest's grid, or from a link.

import { signal } from "@preact/signals";
import type { WorldSource } from "gridcade";
import { addDraft } from "../lab/drafts";
import { Button } from "../shell/buttons";
import { openModal } from "../shell/dialog";
import { t } from "../shell/language";
import { go } from "../shell/route";
import { WorldView } from "./view";
import { Watch } from "./watch";

const showing = signal<Watch | undefined>(undefined);

export function showWorld(source: WorldSource) {
  showing.value = new Watch(source);
}

function close() {
  document.querySelector<HTMLDialogElement>("dialog.theatre")?.close();
  showing.value = undefined;
}

export function Theatre() {
  const watch = showing.value;
  if (!watch) return null;
  const { seed, species } = watch.source;
  const names = watch.status.peek().species.map(({ shownName }) => shownName);
  const edit = () => {
    for (const { file, text } of species) addDraft({ file: file.replace(/.*\//, ""), text });
    close();
    go("lab");
  };
  return (
    <dialog class="theatre" ref={openModal} aria-labelledby="theatre-title" onCancel={close}>
      <div class="row end">
        <h2 id="theatre-title">
          {names.join(names.length === 2 ? t(" against ", " gặp ") : ", ")}{" "}
          <small>{t(`seed ${seed}`, `hạt giống ${seed}`)}</small>
        </h2>
        {species.length > 0 && (
          <Button action={edit}>{t("Copy to the Lab", "Chép vào Xưởng")}</Button>
        )}
        <Button icon="close" label={t("Close", "Đóng")} action={close} />
      </div>
      <WorldView watch={watch} />
    </dialog>
  );
}
