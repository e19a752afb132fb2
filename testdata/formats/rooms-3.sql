CREATE TABLE public.rabbit_race_actions (
    room text NOT NULL,
    game integer NOT NULL,
    step integer NOT NULL,
    actions text NOT NULL
);
CREATE TABLE public.rabbit_race_clock (
    seen_at bigint NOT NULL,
    trusted bigint NOT NULL,
    jumped_at bigint NOT NULL
);
CREATE UNLOGGED TABLE public.rabbit_race_messages (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload bytea
);
CREATE UNLOGGED SEQUENCE public.rabbit_race_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rabbit_race_messages_id_seq OWNED BY public.rabbit_race_messages.id;
CREATE TABLE public.rabbit_race_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.rabbit_race_migrations (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.rabbit_race_rooms (
    id text NOT NULL,
    code text NOT NULL,
    version integer NOT NULL,
    changed_at bigint NOT NULL,
    state text NOT NULL,
    filed integer DEFAULT 0 NOT NULL,
    unjoined integer DEFAULT 0 NOT NULL,
    maker integer
);
ALTER TABLE ONLY public.rabbit_race_messages ALTER COLUMN id SET DEFAULT nextval('public.rabbit_race_messages_id_seq'::regclass);
INSERT INTO public.rabbit_race_actions VALUES ('17f88149d2097cbff8780723', 1, 0, '[{"type":"flip","card":14},{"type":"roll","dice":[2,1]},{"type":"hop","direction":"anticlockwise"},{"type":"roll","dice":[2]},{"type":"hop","direction":"anticlockwise"},{"type":"roll","dice":[2,1]},{"type":"hop","direction":"anticlockwise"},{"type":"roll","dice":[3]},{"type":"hop","direction":"anticlockwise"},{"type":"roll","dice":[2]},{"type":"hop","direction":"anticlockwise"},{"type":"roll","dice":[2]},{"type":"hop","direction":"anticlockwise"},{"type":"roll","dice":[2,2]},{"type":"hop","direction":"clockwise"},{"type":"roll","dice":[2,3]}]');
INSERT INTO public.rabbit_race_clock VALUES (1798195275935, 0, 0);
INSERT INTO public.rabbit_race_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.rabbit_race_migrations VALUES ('001-rooms', '2026-12-25T01:47:17.719Z');
INSERT INTO public.rabbit_race_migrations VALUES ('002-actions', '2026-12-25T10:41:15.924Z');
INSERT INTO public.rabbit_race_migrations VALUES ('003-seats-and-clock', '2026-12-26T11:23:51.550Z');
INSERT INTO public.rabbit_race_rooms VALUES ('17f88149d2097cbff8780723', '1389527366', 26, 1798284231561, '{"format":3,"host":"5Ei3PiGmD9-TyVY5DaLih5lNERgYo5Ijw9d2e5D7rWU","removed":["SObgFheEe59r8xEGg39aN_ld8Qk8oZGrKXwHGkyFjhE"],"game":1,"seats":[{"rabbit":"red","name":"Zoé","owner":"5Ei3PiGmD9-TyVY5DaLih5lNERgYo5Ijw9d2e5D7rWU","key":"0d4d420ce36b0d663fd807e2e661cac8","otherDevices":[],"isHosts":true,"picture":"fox","frame":1,"hat":"straw"},{"rabbit":"blue","name":"Oma","owner":"lwzzBIhe3amXu0BlPskNpJ-qDkRegwbm22TUhxC7vgY","bot":"easy","key":"d1d9554b9fe7b837ee6bb3d7099f2d20","otherDevices":[],"grownUp":true},{"rabbit":"purple","bot":"nearest","asker":"1VGOxMHr8XZLZH1ZjB9kiA2_Co5NTarADJanNYUcil8","otherDevices":[]}],"record":{"format":"rabbit-race/1","players":[{"rabbit":"red"},{"rabbit":"blue"},{"rabbit":"purple"}],"cards":[{"top":"ladybird","bottom":"hedgehog"},{"top":"apple","bottom":"caterpillar"},{"top":"frog","bottom":"mouse"},{"top":"tulip","bottom":"clover"},{"top":"mouse","bottom":"tulip"},{"top":"clover","bottom":"pear"},{"top":"hedgehog","bottom":"strawberry"},{"top":"caterpillar","bottom":"mushroom"},{"top":"strawberry","bottom":"apple"},{"top":"butterfly","bottom":"frog"},{"top":"sunflower","bottom":"ladybird"},{"top":"bee","bottom":"snail"},{"top":"bird","bottom":"bee"},{"top":"mushroom","bottom":"butterfly"},{"top":"snail","bottom":"sunflower"},{"top":"pear","bottom":"bird"}],"first":0,"actions":[]}}', 16, 0, NULL);
SELECT pg_catalog.setval('public.rabbit_race_messages_id_seq', 1, false);
ALTER TABLE ONLY public.rabbit_race_actions
    ADD CONSTRAINT rabbit_race_actions_pkey PRIMARY KEY (room, game, step);
ALTER TABLE ONLY public.rabbit_race_messages
    ADD CONSTRAINT rabbit_race_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rabbit_race_migration_lock
    ADD CONSTRAINT rabbit_race_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rabbit_race_migrations
    ADD CONSTRAINT rabbit_race_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.rabbit_race_rooms
    ADD CONSTRAINT rabbit_race_rooms_code_key UNIQUE (code);
ALTER TABLE ONLY public.rabbit_race_rooms
    ADD CONSTRAINT rabbit_race_rooms_pkey PRIMARY KEY (id);
CREATE INDEX rabbit_race_rooms_maker ON public.rabbit_race_rooms USING btree (maker);
ALTER TABLE ONLY public.rabbit_race_actions
    ADD CONSTRAINT rabbit_race_actions_room_fkey FOREIGN KEY (room) REFERENCES public.rabbit_race_rooms(id) ON DELETE CASCADE;
