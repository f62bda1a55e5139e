// Photos as thumbnails, each of which opens to be seen whole, captioned or removed.
import { useState } from "preact/hooks";
import { Confirm } from "../parts/Ask";
import { TextBox } from "../parts/Boxes";
import { Dialog } from "../parts/Dialog";
import { Picture } from "../parts/Picture";
import type { Photo } from "../types";
import { useAlbum } from "./album";

const THUMBNAIL_SIDE = 400;

function PhotoDialog({ photo, onClose }: { photo: Photo; onClose(): void }) {
  const album = useAlbum();
  const [caption, setCaption] = useState(photo.caption);
  const [removing, setRemoving] = useState(false);
  if (removing)
    return (
      <Confirm
        title="Remove this photo?"
        question="It will be gone from this game for good. Your own file is not touched."
        action="Remove"
        onClose={onClose}
        onAnswer={() => album.remove(photo)}
      />
    );
  return (
    <Dialog
      title="Photo"
      wide
      unsaved={caption !== photo.caption}
      onClose={onClose}
      onSubmit={() => album.caption(photo, caption).then(onClose)}
      actions={
        <button type="button" onClick={() => setRemoving(true)}>
          Remove
        </button>
      }
      submit="Save the caption"
    >
      <Picture
        class="whole-photo"
        route={album.routeOf(photo)}
        width={photo.width}
        height={photo.height}
        alt={photo.caption}
      />
      <TextBox label="Caption" value={caption} onChange={setCaption} />
    </Dialog>
  );
}

export function Gallery({ photos }: { photos: Photo[] }) {
  const album = useAlbum();
  const [openNumber, setOpen] = useState<number>();
  const open = photos.find(({ photo }) => photo === openNumber);
  if (photos.length === 0) return null;
  return (
    <div class="gallery">
      {photos.map((photo) => (
        <button type="button" key={photo.photo} onClick={() => setOpen(photo.photo)}>
          <Picture route={album.routeOf(photo, THUMBNAIL_SIDE)} alt="Photo:" lazy />
          {photo.caption || <span class="help">Add a caption</span>}
        </button>
      ))}
      {open && <PhotoDialog photo={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

/** `first` is the revision at which the battle came about, which its photos name it by. */
export function BattleGallery({ first }: { first: number }) {
  return <Gallery photos={useAlbum().photos.filter(({ battle }) => battle === first)} />;
}
