### Model-written.

picture =
    { $picture ->
        [lion] лев
        [whale] кит
        [car] машина
        [unicorn] єдиноріг
        [dinosaur] динозавр
        [icecream] морозиво
        [rocket] ракета
        [panda] панда
        [sun] сонце
        [octopus] восьминіг
        [tractor] трактор
        [castle] замок
        [rainbow] веселка
        [penguin] пінгвін
        [banana] банан
        [train] потяг
        [crab] краб
        [elephant] слон
        [watermelon] кавун
        [boat] човен
        [pizza] піца
        [umbrella] парасолька
        [fish] рибка
        [snowman] сніговик
        [cherries] вишні
        [giraffe] жирафа
        [plane] літак
        [cake] торт
        [bicycle] велосипед
        [guitar] гітара
        [boot] чобіт
        [key] ключ
        [snake] змія
        [cow] корова
        [monkey] мавпа
        [pig] свинка
        [grandma-bun] бабуся з пучком
        [grandpa-moustache] дідусь із вусами
        [woman-long-hair] жінка з довгим волоссям
        [man-beard] чоловік із бородою
        [grandma-curls] бабуся з кучерями
        [grandpa-cap] дідусь у кашкеті
        [woman-scarf] жінка в хустці
        [man-glasses] чоловік в окулярах
       *[other] { motif }
    }
